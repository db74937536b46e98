#include "ui/play/fullscreen.h"

#include <QEvent>
#include <QScreen>
#include <QWindow>

#include "ui/view/overlay.h"
#include "ui/view/viewport.h"

namespace storm {

Fullscreen::Fullscreen(Viewport& viewport, Transport& transport)
    : QObject(&viewport),
      viewport_(viewport),
      transport_(transport),
      hits_(new Overlay(viewport, Qt::AlignBottom | Qt::AlignRight)) {
    idle_.setSingleShot(true);
    idle_.setInterval(2000);
    viewport.installEventFilter(this);
    connect(&idle_, &QTimer::timeout, this, &Fullscreen::hidePointer);
    connect(&viewport, &Viewport::drawn, this, &Fullscreen::refresh);
}

bool Fullscreen::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseMove || type == QEvent::MouseButtonPress || type == QEvent::KeyPress ||
        type == QEvent::Resize) {
        viewport_.unsetCursor();
        idle_.start();
    }
    return false;
}

void Fullscreen::hidePointer() {
    if (!viewport_.window()->isFullScreen()) return;
    viewport_.setCursor(Qt::BlankCursor);
    transport_.setPointer(std::nullopt);
}

void Fullscreen::refresh() {
    const bool isFullScreen = viewport_.window()->isFullScreen();
    const Playback& playback = transport_.playback();
    const Projectiles& projectiles = playback.frame().projectiles;
    const std::tuple count(projectiles.lastShotAt, projectiles.hits, isFullScreen);
    if (std::exchange(counted_, count) != count && projectiles.lastShotAt)
        hits_->sayBriefly(QString::number(projectiles.hits) + (projectiles.hits == 1 ? " hit" : " hits"));
    if (!isFullScreen || playback.isBlackedOut()) hits_->say({});
    if (!isFullScreen || playback.isPaused()) {
        wakeLock_.reset();
    } else if (!wakeLock_) {
        wakeLock_.emplace(WakeLock::Keeps::Screen);
    }
}

void fillScreen(QWidget& window, QScreen& screen) {
    // X11 goes by where the window is, and Wayland by the screen that it names.
    if (window.screen() != &screen) {
        window.setScreen(&screen);
        window.move(screen.geometry().topLeft());
    }
    window.setWindowState(window.windowState() | Qt::WindowFullScreen);
    window.show();
}

}  // namespace storm
