#pragma once

#include <QTimer>
#include <QWidget>

#include "scene/platform/desktop.h"

class QScreen;

namespace storm {

class Overlay;
class Transport;
class Viewport;

/// While the scene fills a screen, this hides an idle pointer, keeps the screen awake and counts hits.
class Fullscreen : public QObject {
public:
    Fullscreen(Viewport& viewport, Transport& transport);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void hidePointer();

    Viewport& viewport_;
    Transport& transport_;
    Overlay* hits_;
    /// The last shot, the hits and whether it was fullscreen. The count shows for a while when one of them changes.
    std::tuple<std::optional<double>, int, bool> counted_;
    QTimer idle_;
    std::optional<WakeLock> wakeLock_;
};

void fillScreen(QWidget& window, QScreen& screen);
/// Shows it with no border, over this area of the desktop.
void showBorderless(QWidget& window, QRect area);
/// Shows it inside another program's X11 window. Throws if there is none with this id.
void showInside(QWidget& window, WId host);

}  // namespace storm
