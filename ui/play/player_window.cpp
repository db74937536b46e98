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
    : document_(first),
      transport_(document_, fade),
      sound_(transport_, *this, SoundOutput::WhileHidden::Sounding),
      viewport_(new Viewport(transport_)),
      monitor_(document_, [&playlist, this] { return playlist.load(document_.saved().source); }),
      show_(playlist, document_, transport_,
            {every, fade, [this] { return windowHandle() != nullptr && windowHandle()->isExposed(); }},
            [this](const LoadedPreset& next) { document_.open(next); }) {
    stack(*this, {viewport_}, 0);
    new Fullscreen(*viewport_, transport_);
    transport_.setPaused(false);
    viewport_->setFocus();
    resize(1280, 720);

    addSceneActions(keys_, transport_);
    addFireActions(keys_, transport_);
    addBlackout(keys_, transport_);
    keys_.addAction(sound_.muteAction());
    keys_.addAction("Next", Qt::Key_PageDown, this, [this] { show_.step(1); });
    keys_.addAction("Previous", Qt::Key_PageUp, this, [this] { show_.step(-1); });
    unlockedKeys_ = {keys_.addAction("Keys", Qt::Key_F1, this, [this] { showKeys(*this, KeySheet::Player); }),
                     keys_.addAction("Leave", Qt::Key_Escape, this, &QWidget::close)};
    keys_.addAction("Quit", Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    addActions(keys_.actions());
    setWindowTitle(plainTitle(document_.title()));

    connect(&document_, &Document::opened, this, [this] { setWindowTitle(plainTitle(document_.title())); });
}

// It refers to the transport, which would otherwise go first.
PlayerWindow::~PlayerWindow() { delete viewport_; }

void PlayerWindow::lock() {
    qDeleteAll(std::exchange(unlockedKeys_, {}));
    transport_.setOnAir(true);
    viewport_->setRole(Viewport::Role::Output);
}

}  // namespace storm
