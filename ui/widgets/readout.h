#pragma once

#include <QLabel>

namespace storm {

/// A label for a figure that changes with every frame. New text in a plain label lays the window out again, and Qt
/// then composes that frame a second time; only a label of fixed size is spared this.
class Readout : public QLabel {
public:
    explicit Readout(Qt::Alignment alignment) { setAlignment(alignment | Qt::AlignVCenter); }

    /// It grows to fit the text, and never shrinks.
    void say(const QString& text) {
        // The style sheet's padding counts toward the size.
        ensurePolished();
        setText(text);
        if (const QSize needed = sizeHint().expandedTo(minimumSize()); needed != maximumSize()) setFixedSize(needed);
    }
};

}  // namespace storm
