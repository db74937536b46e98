#include "ui/player_window.h"

#include <QVBoxLayout>

#include "ui/view/help.h"
#include "ui/view/scene_menu.h"
#include "ui/view/viewport.h"
#include "ui/widgets/notice_bar.h"
#include "ui/widgets/section.h"
#include "ui/widgets/text.h"

namespace storm {
namespace {

constexpr double weatherChangeSeconds = 4;

}  // namespace

PlayerWindow::PlayerWindow(Playlist& playlist, const LoadedPreset& first, double every)
    : playlist_(playlist),
      document_(first),
      transport_(document_, weatherChangeSeconds),
      bar_(new NoticeBar),
      viewport_(new Viewport(transport_)),
      monitor_(document_, *bar_, [this] { return playlist_.reloadCurrent(); }) {
    stack(*this, {bar_, viewport_}, 0)->setStretchFactor(viewport_, 1);
    new Fullscreen(*viewport_, transport_);
    transport_.setPaused(false);
    viewport_->setFocus();
    resize(1280, 720);

    addSceneActions(keys_, transport_);
    keys_.addAction("Next", Qt::Key_PageDown, this, [this] { moveOn(1); });
    keys_.addAction("Previous", Qt::Key_PageUp, this, [this] { moveOn(-1); });
    keys_.addAction("Keys", Qt::Key_F1, this, [this] { showKeys(*this, KeySheet::Player); });
    keys_.addAction("Quit", this, &QWidget::close)->setShortcuts({Qt::Key_Escape, Qt::CTRL | Qt::Key_Q});
    addActions(keys_.actions());
    setWindowTitle(plainTitle(document_.title()));

    connect(&turn_, &QTimer::timeout, this, [this] {
        if (!transport_.isPaused()) moveOn(1);
    });
    turn_.start(static_cast<int>(1000 * every));
}

// It refers to the transport, which would otherwise go first.
PlayerWindow::~PlayerWindow() { delete viewport_; }

void PlayerWindow::moveOn(int way) {
    turn_.start();
    const std::optional<LoadedPreset> next = playlist_.step(way);
    if (!next || (next->source == document_.saved().source && next->preset == document_.preset())) return;
    // A picture's preset plays like any other.
    document_.open({.preset = next->preset, .path = next->path, .bytes = next->bytes, .source = next->source});
    setWindowTitle(plainTitle(document_.title()));
}

}  // namespace storm
