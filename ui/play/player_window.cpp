#include "ui/play/player_window.h"

#include <QVBoxLayout>

#include <QWindow>

#include "ui/input/help.h"
#include "ui/input/scene_menu.h"
#include "ui/view/viewport.h"
#include "ui/widgets/section.h"
#include "ui/widgets/text.h"

namespace storm {

PlayerWindow::PlayerWindow(Playlist& playlist, const LoadedPreset& first, double every, double fade)
    : playlist_(playlist),
      document_(first),
      transport_(document_, fade),
      sound_(transport_, *this, SoundOutput::WhileHidden::Sounding),
      viewport_(new Viewport(transport_)),
      monitor_(document_, [this] { return playlist_.reloadCurrent(); }),
      every_(every) {
    stack(*this, {viewport_}, 0);
    new Fullscreen(*viewport_, transport_);
    transport_.setPaused(false);
    viewport_->setFocus();
    resize(1280, 720);

    addSceneActions(keys_, transport_);
    addFireActions(keys_, transport_);
    addBlackout(keys_, transport_);
    keys_.addAction(sound_.muteAction());
    keys_.addAction("Next", Qt::Key_PageDown, this, [this] { step(1); });
    keys_.addAction("Previous", Qt::Key_PageUp, this, [this] { step(-1); });
    keys_.addAction("Keys", Qt::Key_F1, this, [this] { showKeys(*this, KeySheet::Player); });
    keys_.addAction("Quit", this, &QWidget::close)->setShortcuts({Qt::Key_Escape, Qt::CTRL | Qt::Key_Q});
    addActions(keys_.actions());
    setWindowTitle(plainTitle(document_.title()));

    connect(&watch_, &QTimer::timeout, this, &PlayerWindow::moveOnIfDue);
    sinceTurn_.start();
    if (every > 0) watch_.start(100);
    transport_.setEnding(fade, [this] { return every_ > 0 && moveOn(1); });
}

// It refers to the transport, which would otherwise go first.
PlayerWindow::~PlayerWindow() { delete viewport_; }

void PlayerWindow::moveOnIfDue() {
    if (transport_.isPaused()) return;
    // An animation moves on when it ends. A hidden scene stands still, so then the clock decides.
    const PlayRange& range = transport_.playback().range();
    const bool isSeen = windowHandle() != nullptr && windowHandle()->isExposed();
    const double waited = static_cast<double>(sinceTurn_.elapsed()) / 1000;
    if (range.hasEnd() ? !isSeen && waited >= range.length : waited >= every_) moveOn(1);
}

void PlayerWindow::step(int way) {
    if (moveOn(way) || !transport_.playback().range().hasEnd()) return;
    // With nothing else to play, an animation starts again.
    document_.open(LoadedPreset(document_.saved()));
}

bool PlayerWindow::moveOn(int way) {
    sinceTurn_.start();
    const std::optional<LoadedPreset> next = playlist_.step(way);
    if (!next || (next->source == document_.saved().source && next->preset == document_.preset())) return false;
    // A picture's preset plays like any other.
    document_.open({.preset = next->preset, .path = next->path, .bytes = next->bytes, .source = next->source});
    setWindowTitle(plainTitle(document_.title()));
    return true;
}

}  // namespace storm
