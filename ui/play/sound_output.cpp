#include "ui/play/sound_output.h"

#include <QEvent>
#include <QSettings>
#include <QWidget>
#include <QWindow>

#include "ui/play/transport.h"
#include "ui/widgets/icons.h"

namespace storm {

SoundOutput::SoundOutput(Transport& transport, QWidget& window, WhileHidden whileHidden)
    : transport_(transport), window_(window), whileHidden_(whileHidden), mute_(icon(Glyph::Sound), "M&ute") {
    mute_.setCheckable(true);
    mute_.setShortcut(Qt::Key_M);
    mute_.setToolTip("Mute (M)");
    mute_.setIconVisibleInMenu(false);
    connect(&mute_, &QAction::triggered, [](bool muted) { QSettings().setValue("muted", muted); });
    connect(&mute_, &QAction::toggled, this, [this](bool muted) {
        mute_.setIcon(icon(muted ? Glyph::Muted : Glyph::Sound));
        follow();
    });
    mute_.setChecked(QSettings().value("muted").toBool());

    connect(&transport, &Transport::changed, this, &SoundOutput::follow);
    connect(&transport, &Transport::stepped, this, &SoundOutput::follow);
    connect(&transport, &Transport::stepped, this, &SoundOutput::hearCrossbow);
    connect(&transport, &Transport::opened, this, [this](double fadeSeconds) {
        ++opened_;
        fadeSeconds_ = fadeSeconds;
    });
    window.installEventFilter(this);
}

bool SoundOutput::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Show && watched == &window_) window_.windowHandle()->installEventFilter(this);
    if (whileHidden_ == WhileHidden::Silent &&
        (type == QEvent::Hide || type == QEvent::Expose || type == QEvent::WindowStateChange))
        follow();
    return false;
}

void SoundOutput::follow() {
    const bool isSeen = window_.isVisible() && !window_.isMinimized() && window_.windowHandle()->isExposed();
    LiveMixer::PlaybackState state = playbackStateOf(transport_.playback());
    state.isAudible = state.isAudible && !mute_.isChecked() && (isSeen || whileHidden_ == WhileHidden::Sounding);
    state.opened = opened_;
    state.fadeSeconds = fadeSeconds_;
    speaker_.follow(state);
}

void SoundOutput::hearCrossbow() {
    for (const OneShot& oneShot :
         oneShotsBetween(std::exchange(heard_, transport_.frame().projectiles), transport_.frame()))
        speaker_.playOneShot(oneShot);
}

}  // namespace storm
