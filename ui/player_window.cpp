#include "ui/player_window.h"

#include <QVBoxLayout>

#include "ui/help.h"
#include "ui/scene_menu.h"
#include "ui/text.h"
#include "ui/viewport.h"
#include "ui/widgets/notice_bar.h"
#include "ui/widgets/section.h"

namespace storm {
namespace {

constexpr double weatherChangeSeconds = 4;

}  // namespace

PlayerWindow::PlayerWindow(Playlist& playlist, const LoadedPreset& first, double every)
    : playlist_(playlist),
      document_(first),
      bar_(new NoticeBar),
      viewport_(new Viewport(document_, weatherChangeSeconds)),
      monitor_(document_, *bar_, [this] { return playlist_.reloadCurrent(); }) {
    stack(*this, {bar_, viewport_}, 0)->setStretchFactor(viewport_, 1);
    new Presenter(*viewport_);
    viewport_->control().setPaused(false);
    viewport_->setFocus();
    resize(1280, 720);

    addSceneActions(keys_, *viewport_);
    keys_.addAction("Next", Qt::Key_PageDown, this, [this] { moveOn(1); });
    keys_.addAction("Previous", Qt::Key_PageUp, this, [this] { moveOn(-1); });
    keys_.addAction("Keys", Qt::Key_F1, this, [this] { showKeys(*this, KeySheet::Player); });
    keys_.addAction("Quit", this, &QWidget::close)->setShortcuts({Qt::Key_Escape, Qt::CTRL | Qt::Key_Q});
    addActions(keys_.actions());
    setWindowTitle(plainTitle(document_.title()));

    connect(&turn_, &QTimer::timeout, this, [this] {
        if (!viewport_->playback().isPaused()) moveOn(1);
    });
    turn_.start(static_cast<int>(1000 * every));
}

void PlayerWindow::moveOn(int way) {
    turn_.start();
    const std::optional<LoadedPreset> next = playlist_.step(way);
    if (!next || (next->source == document_.saved().source && next->preset == document_.preset())) return;
    // A picture's preset plays like any other.
    document_.open({.preset = next->preset, .path = next->path, .bytes = next->bytes, .source = next->source});
    setWindowTitle(plainTitle(document_.title()));
}

}  // namespace storm
