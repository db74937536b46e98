#pragma once

#include <utility>

#include "scene/animation/play_range.h"
#include "scene/play/camera_rig.h"
#include "scene/play/crossfade.h"
#include "scene/play/live_values.h"
#include "scene/sim/simulation.h"

namespace storm {

/// A simulation in real time, with a person at it: pausing, looking around and shooting.
class Playback {
public:
    explicit Playback(const Preset& preset);

    /// While it is paused, the next frame replays the past with the new preset. For a draft, which is one step of a
    /// drag, that is done only roughly, until `finishDraft`.
    void setPreset(const Preset& preset, bool isDraft = false);
    /// Returns whether that changes the next frame.
    bool finishDraft();
    /// Starts another preset at `time`. The old one gives way over `seconds` of real time, or with 0, at once.
    void changeTo(const Preset& preset, double time, double seconds);
    /// The fade to give a show's next entry, which asks for `seconds`. It is longer if a cut now would be a flash too
    /// many.
    double admittedFade(double seconds);
    /// Lets `elapsed` seconds of real time pass, and returns what to show. A gap far beyond the `expected` one is a
    /// stall.
    const Frame& advance(double elapsed, double expected = 0);
    void seek(double time);
    void setSpeed(double speed) { speed_ = speed; }
    [[nodiscard]] double speed() const { return speed_; }
    void setLoop(const Loop& loop);
    /// At the end of its range, an animation starts again, with a crossfade of `seconds`. The view stays where the user
    /// has put it. `next` is asked first, and returns true if it has started another preset instead.
    void setEnding(double seconds, std::function<bool()> next = {});
    [[nodiscard]] const PlayRange& range() const { return range_; }
    /// Whether the next frame will differ even if nobody does anything.
    [[nodiscard]] bool isMoving() const {
        return !paused_ || live_.isMoving() || needsCrossfade_ || crossfade_.has_value() ||
               darkness_ != (isBlackedOut_ ? 1 : 0);
    }

    void setPaused(bool paused) { paused_ = paused; }
    [[nodiscard]] bool isPaused() const { return paused_; }
    /// Stops the camera from circling, and softens flashes.
    void setReducedMotion(bool reduced);
    [[nodiscard]] const Clock& clock() const { return simulation_.frame().clock; }
    [[nodiscard]] double time() const { return clock().time; }

    /// The camera of the shot.
    [[nodiscard]] const CameraRig& rig() const { return rig_; }
    CameraRig& rig() { return rig_; }
    /// Shows the scene from a second camera, or without one, from the shot's again. The shot goes on as it was.
    void watchFrom(const std::optional<Camera>& outside);
    [[nodiscard]] bool isOutside() const { return outside_.has_value(); }
    /// Whichever of the two is on screen.
    [[nodiscard]] const CameraRig& shownRig() const { return outside_ ? *outside_ : rig_; }
    CameraRig& shownRig() { return outside_ ? *outside_ : rig_; }
    /// Marks the crests of the first few of these terms on the water. Returns whether that changes anything.
    bool markCrests(const std::vector<Wave>& terms) { return std::exchange(markedTerms_, terms) != terms; }

    /// Where the pointer is, in half heights from the centre of the picture. It aims only while the scene plays.
    void setPointer(std::optional<glm::dvec2> pointer) { pointer_ = pointer; }
    [[nodiscard]] std::optional<glm::dvec2> pointer() const { return pointer_; }
    /// Starts an event now. It is no part of the preset, and a seek forgets it.
    void fire(Cue::Kind event, std::optional<double> direction = {}, std::optional<double> distance = {});

    /// Lays a value over the preset, from the next frame on. It stays when another preset comes.
    void setLive(const LiveTarget& target, const Value& value, double seconds);
    /// Lets go of one live value, or of all. The scene fades back to what the preset has.
    void release(const std::optional<LiveTarget>& target = {});
    [[nodiscard]] const LiveValues& live() const { return live_; }
    /// The preset as its keys and the live values set it now. Drift is played on top of that, and is left out.
    [[nodiscard]] Preset presetAsSet() const;
    /// The same, after taking in the live values that have come since the last frame.
    Preset presetNow();
    /// Fades to black, or back.
    void setBlackedOut(bool black) { isBlackedOut_ = black; }
    [[nodiscard]] bool isBlackedOut() const { return isBlackedOut_; }
    [[nodiscard]] bool hasReducedMotion() const { return reducedMotion_; }
    /// `preset` with the live values laid over it. What drifts stays where those values have carried it on screen.
    [[nodiscard]] Preset withLiveValues(const Preset& preset) const;
    /// The preset that is playing, with its live values and the events that have been fired.
    [[nodiscard]] const Preset& presetWithLiveCues() const { return withLiveCues_; }
    void shoot();
    [[nodiscard]] bool hasShot() const { return hasShot_; }

    /// The frame that `advance` last returned.
    [[nodiscard]] const Frame& frame() const { return shown_; }

private:
    void applyLiveCues();
    void advanceLiveValues(double elapsed);
    void advanceBlackout(double seconds);
    void updatePast();
    void startCrossfade(double time, double seconds);
    void restart(double time, double seconds);
    void playOn(double seconds);
    void overlay();
    [[nodiscard]] std::optional<Aim> aim() const;

    Preset preset_;
    LiveValues live_;
    Preset withLiveValues_;
    /// Whether keys or live values have let go of something, which a crossfade must hide.
    bool needsCrossfade_ = false;
    Preset withLiveCues_;
    std::vector<Cue> fired_;
    PlayRange range_;
    double repeatFade_ = 0;
    std::function<bool()> next_;
    Simulation simulation_;
    /// How well the simulation's past agrees with the preset.
    enum class Past { Exact, NeedsDraft, Draft, NeedsReplay } past_ = Past::Exact;
    std::optional<Crossfade> crossfade_;
    Frame shown_;
    FlashLimiter flashLimiter_;
    FlickerGuard flickerGuard_;
    double realTime_ = 0;
    double speed_ = 1;
    bool paused_ = false;
    bool reducedMotion_ = false;
    bool hasShot_ = false;
    bool isBlackedOut_ = false;
    double darkness_ = 0;
    bool isDarkening_ = false;
    std::optional<glm::dvec2> pointer_;
    CameraRig rig_;
    std::optional<CameraRig> outside_;
    std::vector<Wave> markedTerms_;
};

}  // namespace storm
