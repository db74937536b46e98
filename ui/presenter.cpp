#include "ui/presenter.h"

#include <QEvent>
#include <QFontDatabase>
#include <QScreen>
#include <QWindow>

#include "ui/overlay.h"
#include "ui/text.h"
#include "ui/viewport.h"

namespace storm {
namespace {

QString describeCosts(const Viewport& viewport) {
    const RenderThread::Picture& picture = viewport.picture();
    const auto row = [](std::string_view name, double milliseconds) {
        return "\n" + toQt(name).leftJustified(8) + QString("%1 ms").arg(milliseconds, 7, 'f', 2);
    };
    QString text =
        QString("%1×%2, %3").arg(picture.size.width()).arg(picture.size.height()).arg(toQt(nameOf(viewport.quality())));
    text += row("frame", 1000 * viewport.period()) + row("drawing", 1000 * picture.seconds) + "\n";
    for (std::size_t pass = 0; pass < passNames.size(); ++pass)
        text += row(passNames[pass], picture.costs.passMilliseconds[pass]);
    return text + QString("\n\n%1 draws\n%2 triangles").arg(picture.costs.drawCalls).arg(picture.costs.triangles);
}

}  // namespace

Presenter::Presenter(Viewport& viewport)
    : QObject(&viewport),
      viewport_(viewport),
      hits_(new Overlay(viewport, Qt::AlignBottom | Qt::AlignRight)),
      costs_(new Overlay(viewport, Qt::AlignTop | Qt::AlignLeft)) {
    costs_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    sinceCosts_.start();
    idle_.setSingleShot(true);
    idle_.setInterval(2000);
    viewport.installEventFilter(this);
    connect(&idle_, &QTimer::timeout, this, &Presenter::hidePointer);
    connect(&viewport, &Viewport::drawn, this, &Presenter::refresh);
}

bool Presenter::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseMove || type == QEvent::MouseButtonPress || type == QEvent::KeyPress ||
        type == QEvent::Resize) {
        viewport_.unsetCursor();
        idle_.start();
    }
    return false;
}

void Presenter::hidePointer() {
    if (!viewport_.window()->isFullScreen()) return;
    viewport_.setCursor(Qt::BlankCursor);
    viewport_.control().setPointer(std::nullopt);
}

void Presenter::refresh() {
    const bool isFullScreen = viewport_.window()->isFullScreen();
    const Playback& playback = viewport_.playback();
    const int hits = playback.frame().volley.hits;
    hits_->say(isFullScreen && playback.hasShot() ? QString::number(hits) + (hits == 1 ? " hit" : " hits") : "");

    if (!isFullScreen || playback.isPaused()) {
        wakeLock_.reset();
    } else if (!wakeLock_) {
        wakeLock_.emplace();
    }

    if (!viewport_.options().showsCosts) return costs_->say({});
    if (sinceCosts_.elapsed() < 300 && playback.isMoving()) return;
    sinceCosts_.start();
    costs_->say(describeCosts(viewport_));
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
