#pragma once

#include <QObject>
#include <cstdint>

#include "scene/play/playback.h"
#include "scene/render/quality.h"

namespace storm {

class Document;

/// The document, playing. It owns the scene's time, and the viewport and the timeline follow it.
class Transport : public QObject {
    Q_OBJECT

public:
    /// Another preset comes in over `fadeSeconds`.
    Transport(Document& document, double fadeSeconds);

    [[nodiscard]] const Playback& playback() const { return playback_; }
    [[nodiscard]] const Frame& frame() const { return playback_.frame(); }
    [[nodiscard]] const CameraRig& rig() const { return playback_.rig(); }
    [[nodiscard]] double time() const { return playback_.time(); }
    [[nodiscard]] bool isPaused() const { return playback_.isPaused(); }
    /// The loop that is previewed, or else that of a picture which has been opened, if either.
    [[nodiscard]] const Loop& loop() const { return previewedLoop_ ? previewedLoop_ : openedLoop_; }
    /// That of a picture which has been opened, until the scene is edited or plays on.
    [[nodiscard]] std::optional<Quality> openedQuality() const { return openedQuality_; }

    /// Counts the edits and the seeks. Looking around is neither.
    [[nodiscard]] std::uint64_t edits() const { return edits_; }

    void setPaused(bool paused);
    /// Pauses there.
    void stopAt(double time);
    void setSpeed(double speed) { playback_.setSpeed(speed); }
    /// Shows the scene as a loop, or with an empty one, stops doing so.
    void previewLoop(const Loop& previewed);
    /// See `Playback::setEnding`.
    void setEnding(double seconds, std::function<bool()> next) { playback_.setEnding(seconds, std::move(next)); }
    void setReducedMotion(bool reduced);

    /// Moves the camera that is on screen.
    void steer(const std::function<void(CameraRig&)>& move);
    /// Takes the shot's camera back to where the preset has it.
    void resetCamera();
    /// Steps outside the shot's camera, to a place that shows it and its path, or looks through it again.
    void setOutside(bool outside);
    [[nodiscard]] bool isOutside() const { return playback_.isOutside(); }
    void markCrests(const std::vector<Wave>& terms);
    void setPointer(std::optional<glm::dvec2> pointer);
    /// Shoots, unless someone is waiting to be told where the user points.
    void shoot();
    /// The next click on the scene goes to `take`, and not to the crossbow.
    void awaitPoint(std::function<void(const Ray&)> take) { takePoint_ = std::move(take); }
    /// Starts an event now, and plays on if it was paused.
    void fire(Cue::Kind event, std::optional<double> direction = {}, std::optional<double> distance = {});
    /// See `Playback` for these three.
    void setLive(const LiveTarget& target, const Value& value, double seconds);
    void release(const std::optional<LiveTarget>& target = {});
    Preset presetNow() { return playback_.presetNow(); }
    /// Makes the live values one edit of the document, and lets go of them.
    void keepLiveValues();
    /// While an audience watches, nobody aims, shoots or steps outside the shot's camera.
    void setOnAir(bool onAir);
    /// The next preset that is opened comes in over this many seconds, instead of the usual ones.
    void setNextFade(double seconds) { nextFade_ = playback_.admittedFade(seconds); }
    void setBlackedOut(bool black);

    /// For whoever shows the frames: see `Playback::advance`.
    const Frame& advance(double elapsed, double expected);
    /// Says that this frame is going on screen. What follows it then repaints along with it, and not in between.
    void noteShown();

signals:
    /// The next frame will differ, even if it is paused.
    void changed();
    void pausedChanged(bool paused);
    /// There is a new frame.
    void advanced();
    /// The scene has moved on. While there is an output, this comes more often than `advanced`.
    void stepped();
    /// Another preset is coming in, over this many seconds.
    void opened(double fadeSeconds);

private:
    void open(const Document& document, double fadeSeconds);
    void leaveOpenedPicture();

    Document& document_;
    Playback playback_;
    std::function<void(const Ray&)> takePoint_;
    std::optional<Quality> openedQuality_;
    std::optional<double> nextFade_;
    std::optional<glm::dvec2> pointer_;
    bool isOnAir_ = false;

    Loop openedLoop_;
    Loop previewedLoop_;
    std::uint64_t edits_ = 0;
};

}  // namespace storm
