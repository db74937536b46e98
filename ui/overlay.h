#pragma once

#include <QLabel>

namespace storm {

class Viewport;

/// A quiet line of text over the scene, which the mouse passes through. It shows only while it has text.
class Overlay : public QLabel {
    Q_OBJECT

public:
    Overlay(QWidget& scene, Qt::Alignment corner);
    void say(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    Qt::Alignment corner_;
};

/// Counts hits in a corner after the first shot, while the window is fullscreen.
void addHitCounter(Viewport& viewport);

}  // namespace storm
