#include "ui/play/transport.h"

#include "scene/play/camera_path.h"
#include "ui/document/document.h"

namespace storm {

Transport::Transport(Document& document, double fadeSeconds) : document_(document), playback_(document.shown()) {
    open(document, 0);
    document.setTimeSource([this] { return playback_.clock().loop.wrapped(time()); });
    connect(&document, &Document::opened, this, [this, &document, fadeSeconds] {
        open(document, std::exchange(nextFade_, std::nullopt).value_or(fadeSeconds));
    });
    connect(&document, &Document::takenByHand, this,
            [this](const Parameter<Preset>* parameter) { release(LiveTarget{parameter}); });
    connect(&document, &Document::changed, this, [this, &document] {
        if (document.isModified()) leaveOpenedPicture();
        playback_.setPreset(document.shown(), document.isEditing());
        ++edits_;
        emit changed();
    });
    connect(&document, &Document::editFinished, this, [this] {
        if (playback_.finishDraft()) emit changed();
    });
}

void Transport::open(const Document& document, double fadeSeconds) {
    const std::optional<StillSettings>& still = document.saved().still;
    openedLoop_ = still ? still->loop : Loop();
    previewedLoop_ = {};
    playback_.watchFrom(std::nullopt);
    playback_.setLoop(loop());
    // While it is paused, a fade from black would show nothing.
    const double start = playRange(document.preset()).start;
    playback_.changeTo(document.shown(),
                       still        ? still->time
                       : isPaused() ? unfadedTime(document.preset(), start)
                                    : start,
                       still ? 0 : fadeSeconds);
    if (still && still->view) playback_.rig().lookFrom(*still->view);
    if (still) setPaused(true);
    emit opened(fadeSeconds);
    openedQuality_ = still ? still->quality : std::nullopt;
}

void Transport::leaveOpenedPicture() {
    openedQuality_.reset();
    if (std::exchange(openedLoop_, {})) playback_.setLoop(loop());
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
    ++edits_;
    if (!document_.preset().animation->tracks.empty()) emit document_.playheadMoved();
    emit changed();
}

void Transport::previewLoop(const Loop& previewed) {
    if (std::exchange(previewedLoop_, previewed) == previewed) return;
    playback_.setLoop(loop());
    emit changed();
}

void Transport::setReducedMotion(bool reduced) {
    playback_.setReducedMotion(reduced);
    emit changed();
}

void Transport::setPointer(std::optional<glm::dvec2> pointer) {
    pointer_ = pointer;
    playback_.setPointer(isOnAir_ ? std::nullopt : pointer);
}

void Transport::shoot() {
    if (!takePoint_ || !pointer_) return playback_.shoot();
    std::exchange(takePoint_, {})(frame().view.rayThrough(*pointer_));
}

void Transport::fire(Cue::Kind event, std::optional<double> direction, std::optional<double> distance) {
    setPaused(false);
    playback_.fire(event, direction, distance);
    emit changed();
}

void Transport::setLive(const LiveTarget& target, const Value& value, double seconds) {
    const bool wasMoving = playback_.isMoving();
    playback_.setLive(target, value, seconds);
    // A moving scene takes it with its next frame. Faders send too often for each message to wake all listeners.
    if (!wasMoving) emit changed();
}

void Transport::release(const std::optional<LiveTarget>& target) {
    const bool wasMoving = playback_.isMoving();
    playback_.release(target);
    if (playback_.isMoving() != wasMoving) emit changed();
}

void Transport::keepLiveValues() {
    document_.edit("Keep Live Values", [this](Preset& preset) { playback_.live().keepIn(preset, document_.time()); });
    release();
}

void Transport::setOnAir(bool onAir) {
    setOutside(false);
    isOnAir_ = onAir;
    setPointer(pointer_);
}

const Frame& Transport::advance(double elapsed, double expected) {
    const Frame& next = playback_.advance(elapsed, expected);
    emit stepped();
    return next;
}

void Transport::setBlackedOut(bool black) {
    playback_.setBlackedOut(black);
    emit changed();
}

void Transport::noteShown() {
    const LiveValues& live = playback_.live();
    if (!live.isEmpty() || document_.withLiveValues()) {
        document_.showLive(live.isEmpty() ? std::nullopt : std::optional(playback_.presetAsSet()),
                           [&live](const Parameter<Preset>& parameter) { return live.holds({&parameter}); });
    }
    if (!isPaused() && !document_.preset().animation->tracks.empty()) emit document_.playheadMoved();
    emit advanced();
}

void Transport::steer(const std::function<void(CameraRig&)>& move) {
    move(playback_.shownRig());
    emit changed();
}

void Transport::resetCamera() {
    playback_.rig().reset();
    emit changed();
}

void Transport::setOutside(bool outside) {
    if (outside == isOutside() || isOnAir_) return;
    const Vessel& vessel = *frame().vessel;
    playback_.watchFrom(outside ? std::optional(CameraPath(document_.preset(), vessel).overview(rig().camera(), vessel))
                                : std::nullopt);
    ++edits_;
    emit changed();
}

void Transport::markCrests(const std::vector<Wave>& terms) {
    if (playback_.markCrests(terms)) emit changed();
}

}  // namespace storm
