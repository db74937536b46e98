#pragma once

#include "scene/sim/event.h"
#include "scene/sim/frame.h"

namespace storm {

/// Turns a preset and a time into a frame. What has memory steps at a fixed rate and forgets, so that a seek and
/// steady play arrive at the same frame. Playing allocates nothing.
class Simulation {
public:
    static constexpr double tickRate = 60;

    /// As `seek` does, or as `jump`.
    enum class Start { Exactly, Quickly };

    explicit Simulation(Preset preset, const Clock& clock = {}, Start start = Start::Exactly,
                        Vessel vessel = galleon());
    // The frame points at the preset and the vessel inside.
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;

    /// Carries on from the present state, so the ship eases into the new sea.
    void setPreset(const Preset& preset);
    /// Has the last word on the preset at each moment, after its keys.
    void setOverlay(std::function<void(Preset&)> overlay);
    /// Replays enough of the past to settle at `time`, and forgets the user's shots.
    void seek(double time);
    /// A quick seek, which leaves the ship only close to where she would be.
    void jump(double time) { replay(time, Splash::life + 2); }
    void setLoop(const Loop& loop);
    /// Looks through a camera other than the preset's, as it stands at time 0. Nothing in the scene depends on it.
    void setView(const std::optional<Camera>& view);
    /// Steps forward to `time`.
    void advanceTo(double time, const EventHandler& onEvent = {});

    /// Turns the crossbowman toward `aim`, or lets him rest.
    void point(const std::optional<Aim>& aim) { frame_.reticle = frame_.preset->ship.visible ? aim : std::nullopt; }
    void shoot(const Aim& aim);

    [[nodiscard]] const Frame& frame() const { return frame_; }
    [[nodiscard]] const AnimationEvaluator& evaluator() const { return *evaluator_; }

private:
    [[nodiscard]] Clock clockAt(std::int64_t tick) const;
    [[nodiscard]] glm::dvec3 muzzle() const;
    void rebuildEvaluator();
    void evaluate(Preset& now, double time, bool onlyMotion) const;
    void replay(double time, double runUp);
    void stepShip();
    void stepEvents();
    void splashAtBow(const Clock& clock);
    void splashAtCreatures(const Clock& clock, const Wildlife& wildlife);
    void splash(const Clock& clock, glm::dvec3 position, glm::dvec3 push, double size);
    void turnArcher(double dt);
    void compose(double time);
    void measureCameraRates();

    Preset preset_;
    Vessel vessel_;
    std::optional<AnimationEvaluator> evaluator_;
    std::function<void(Preset&)> overlay_;
    std::optional<Camera> view_;
    /// The preset at the frame's time, and its motion at the next tick.
    Preset now_;
    Preset atTick_;
    Frame frame_;
    /// Those of the latest tick.
    FixedList<Event, 2 * maxSharks + 3> events_;

    std::int64_t tick_ = 0;
    Sea tickSea_;
    /// The poses at this tick and the next. A frame lies between them.
    Pose pose_;
    Pose nextPose_;
    int ticksBuried_ = 0;
    int bowCooldown_ = 0;
    bool bowBuried_ = false;
    bool nextBowBuried_ = false;
    std::optional<Wildlife> lastWildlife_;
    double lastStrikeAt_ = 0;
};

}  // namespace storm
