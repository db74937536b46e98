#pragma once

#include <cstdint>
#include <functional>
#include <glm/glm.hpp>
#include <optional>

#include "scene/animation/evaluator.h"
#include "scene/base/clock.h"
#include "scene/base/fixed_list.h"
#include "scene/preset/preset.h"
#include "scene/sim/creatures.h"
#include "scene/sim/crossbow.h"
#include "scene/sim/event.h"
#include "scene/sim/frame.h"
#include "scene/sim/ship_motion.h"
#include "scene/sim/splash.h"
#include "scene/sim/vessel.h"
#include "scene/waves/sea.h"

namespace storm {

/// Turns a preset and a time into a frame. The parts that have state step at a fixed rate, and their past fades out, so
/// a seek and steady playback give the same frame. Playback allocates no memory.
class Simulation {
public:
    static constexpr double tickRate = 60;

    /// Whether to start with `seek` or with `jump`.
    enum class Start { Exactly, Quickly };

    explicit Simulation(Preset preset, const Clock& clock = {}, Start start = Start::Exactly);
    // The frame points at the preset and the vessel inside.
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;

    /// Keeps the current state, so the ship moves smoothly into the new sea.
    void setPreset(const Preset& preset);
    /// Sets a function that changes the preset each time that its animation has been evaluated.
    void setOverlay(std::function<void(Preset&)> overlay);
    /// Replays enough of the past for the ship to settle at `time`, and removes the user's projectiles.
    void seek(double time);
    /// A quick seek, after which the ship's pose is only approximate.
    void jump(double time) { replay(time, Splash::life + 2); }
    /// Quicker still, for each step of a drag: puts the ship roughly where the water has it now, and leaves all else.
    void refloatShip();
    void setLoop(const Loop& loop);
    /// Sets a camera to use instead of the preset's, given as it is at time 0. Nothing in the scene depends on it.
    void setView(const std::optional<Camera>& view);
    /// Steps forward to `time`.
    void advanceTo(double time, const EventHandler& onEvent = {});

    /// Turns the archer toward `aim`, or back to the resting pose if there is none.
    void point(const std::optional<Aim>& aim) { frame_.reticle = frame_.showsBuiltInShip() ? aim : std::nullopt; }
    void shoot(const Aim& aim);

    [[nodiscard]] const Frame& frame() const { return frame_; }
    [[nodiscard]] const AnimationEvaluator& evaluator() const { return *evaluator_; }

private:
    [[nodiscard]] Clock clockAt(std::int64_t tick) const;
    [[nodiscard]] glm::dvec3 muzzle() const;
    void rebuildEvaluator();
    void evaluate(Preset& now, double time, bool onlyMotion) const;
    void replay(double time, double warmUpSeconds);
    void stepShip();
    void stepEvents();
    void splashAtBow(const Clock& clock);
    void splashAtCreatures(const Clock& clock, const Wildlife& wildlife);
    void addSplash(const Clock& clock, glm::dvec3 position, glm::dvec3 push, double size);
    void turnArcher(double dt);
    void updateFrame(double time);
    void measureCameraRates();

    Preset preset_;
    Vessel vessel_;
    std::optional<AnimationEvaluator> evaluator_;
    std::function<void(Preset&)> overlay_;
    std::optional<Camera> view_;
    /// The preset evaluated at the frame's time, and at the next tick. The second is kept up to date only for what
    /// affects motion.
    Preset framePreset_;
    Preset tickPreset_;
    Frame frame_;
    /// The events of the latest tick.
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
