#include "ui/play/fullscreen.h"

#include <QEvent>
#include <QGuiApplication>
#include <QScreen>
#include <QWindow>

#include "ui/view/overlay.h"
#include "ui/view/viewport.h"

namespace storm {

namespace {

bool isForAnAudience(const QWidget& window) {
    return window.isFullScreen() || window.windowFlags().testFlag(Qt::FramelessWindowHint);
}

}  // namespace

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
    const bool wakes = type == QEvent::MouseMove || type == QEvent::MouseButtonPress || type == QEvent::KeyPress ||
                       type == QEvent::Resize;
    // Other events still arrive while the viewport is being destroyed, when it has no role.
    if (wakes && viewport_.role() != Viewport::Role::Output) {
        viewport_.unsetCursor();
        idle_.start();
    }
    return false;
}

void Fullscreen::hidePointer() {
    if (!isForAnAudience(*viewport_.window())) return;
    viewport_.setCursor(Qt::BlankCursor);
    transport_.setPointer(std::nullopt);
}

void Fullscreen::refresh() {
    const bool isFullScreen = isForAnAudience(*viewport_.window());
    const Playback& playback = transport_.playback();
    const Projectiles& projectiles = playback.frame().projectiles;
    const std::tuple count(projectiles.lastShotAt, projectiles.hits, isFullScreen);
    if (std::exchange(counted_, count) != count && projectiles.lastShotAt)
        hits_->sayBriefly(QString::number(projectiles.hits) + (projectiles.hits == 1 ? " hit" : " hits"));
    if (!isFullScreen || playback.isBlackedOut() || viewport_.role() == Viewport::Role::Output) hits_->say({});
    // A screen saver must let the screen sleep.
    const bool isEmbedded = viewport_.window()->windowHandle()->parent() != nullptr;
    if (!isFullScreen || playback.isPaused() || isEmbedded) {
        wakeLock_.reset();
    } else if (!wakeLock_) {
        wakeLock_.emplace(WakeLock::Keeps::Screen);
    }
}

void showBorderless(QWidget& window, QRect area) {
    window.setWindowFlag(Qt::FramelessWindowHint);
    window.setFixedSize(area.size());
    window.move(area.topLeft());
    window.show();
}

void showInside(QWidget& window, WId host) {
    // Qt 6.4 does not know the size of a foreign window, but it can take a picture of one.
    const QPixmap picture = QGuiApplication::primaryScreen()->grabWindow(host);
    QWindow* parent = picture.isNull() ? nullptr : QWindow::fromWinId(host);
    if (parent == nullptr) throw std::runtime_error("there is no X11 window to draw in");
    window.setWindowFlag(Qt::FramelessWindowHint);
    window.winId();
    window.windowHandle()->setParent(parent);
    window.setGeometry({{}, picture.size() / window.devicePixelRatio()});
    window.show();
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
