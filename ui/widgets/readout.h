#pragma once

#include <QLabel>

namespace storm {

/// A label for a figure that changes with every frame. New text in a plain label lays the window out again, and Qt
/// then composes that frame a second time; only a label of fixed size is spared this.
class Readout : public QLabel {
public:
    /// It starts with room for `widest`, and only ever grows.
    Readout(const QString& widest, Qt::Alignment alignment) {
        setAlignment(alignment | Qt::AlignVCenter);
        setFixedSize(0, 0);
        makeRoomFor(widest);
    }

    void say(const QString& text) {
        makeRoomFor(text);
        setText(text);
    }

private:
    void makeRoomFor(const QString& text) {
        const QSize needed = fontMetrics().size(Qt::TextSingleLine, text).expandedTo(size());
        if (needed != size()) setFixedSize(needed);
    }
};

}  // namespace storm
