#include "ui/view/transport.h"

#include "ui/document/document.h"

namespace storm {

Transport::Transport(Document& document, double fadeSeconds) : playback_(document.shown()) {
    open(document, 0);
    document.setTimeSource([this] { return time(); });
    connect(&document, &Document::opened, this, [this, &document, fadeSeconds] { open(document, fadeSeconds); });
    connect(&document, &Document::changed, this, [this, &document] {
        if (document.isModified()) leaveOpenedPicture();
        playback_.setPreset(document.shown());
        emit changed();
    });
}

void Transport::open(const Document& document, double fadeSeconds) {
    const std::optional<Moment>& moment = document.saved().moment;
    playback_.setLoop(moment ? moment->loop : 0);
    playback_.changeTo(document.shown(), moment ? moment->time : 0, moment ? 0 : fadeSeconds);
    if (moment) setPaused(true);
    openedQuality_ = moment ? moment->quality : std::nullopt;
}

void Transport::leaveOpenedPicture() {
    if (std::exchange(openedQuality_, std::nullopt)) playback_.setLoop(0);
}

void Transport::setPaused(bool paused) {
    if (paused == isPaused()) return;
    if (!paused) leaveOpenedPicture();
    playback_.setPaused(paused);
    emit pausedChanged(paused);
    emit changed();
}

void Transport::stopAt(double time) {
    setPaused(true);
    playback_.seek(std::clamp(time, 0.0, Clock::maxTime));
    emit changed();
}

void Transport::setLoop(double seconds) {
    playback_.setLoop(seconds);
    emit changed();
}

void Transport::setReducedMotion(bool reduced) {
    playback_.setReducedMotion(reduced);
    emit changed();
}

void Transport::steer(const std::function<void(CameraRig&)>& move) {
    move(playback_.rig());
    emit changed();
}

}  // namespace storm
