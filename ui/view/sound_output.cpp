#include "ui/view/sound_output.h"

#include <QEvent>
#include <QSettings>
#include <QWidget>
#include <QWindow>

#include "ui/view/transport.h"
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
    connect(&transport, &Transport::advanced, this, &SoundOutput::follow);
    connect(&transport, &Transport::advanced, this, &SoundOutput::hearCrossbow);
    connect(&transport, &Transport::opened, this, [this](double fadeSeconds) {
        ++score_.opened;
        score_.fadeSeconds = fadeSeconds;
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
    const Playback& playback = transport_.playback();
    const bool isSeen = window_.isVisible() && !window_.isMinimized() && window_.windowHandle()->isExposed();
    score_.preset = playback.performed();
    score_.clock = playback.clock();
    score_.speed = playback.speed();
    score_.camera = playback.rig().isLookingAround() || !playback.rig().isCircling()
                        ? std::optional(playback.rig().camera())
                        : std::nullopt;
    score_.isAudible = !playback.isPaused() && !mute_.isChecked() && (isSeen || whileHidden_ == WhileHidden::Sounding);
    score_.isTame = playback.hasReducedMotion();
    speaker_.follow(score_);
}

void SoundOutput::hearCrossbow() {
    const Frame& frame = transport_.frame();
    const Volley& volley = frame.volley;
    if (volley.lastShotAt && volley.lastShotAt != heard_.lastShotAt)
        speaker_.report({Report::Kind::Shot, frame.ship.toWorld(plan::archerEye)});
    if (volley.hits > heard_.hits && !volley.sparks.empty()) {
        speaker_.report({Report::Kind::Hit, (volley.sparks.end() - 1)->position});
    } else if (volley.bolts.size() < heard_.bolts.size()) {
        speaker_.report({Report::Kind::Miss, heard_.bolts[0].positionAt(frame.clock.time)});
    }
    heard_ = volley;
}

}  // namespace storm
