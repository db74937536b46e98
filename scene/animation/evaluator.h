#pragma once

#include <cmath>

#include "scene/animation/integral.h"
#include "scene/animation/keyed_values.h"
#include "scene/base/clock.h"
#include "scene/preset/drift.h"

namespace storm {

/// A preset as it stands at any time: its keyed values, how far its rates have carried things, and its cues.
class AnimationEvaluator {
public:
    explicit AnimationEvaluator(const Preset& preset, const Loop& loop = {});
    // Its parts point at each other.
    AnimationEvaluator(const AnimationEvaluator&) = delete;
    AnimationEvaluator& operator=(const AnimationEvaluator&) = delete;

    [[nodiscard]] const KeyedValues& values() const { return values_; }
    [[nodiscard]] const Loop& loop() const { return loop_; }
    /// The time among the keys.
    [[nodiscard]] double timeInLoop(double time) const { return loop_.wrapped(time); }

    /// Brings `now`, which began as `values().unkeyed()`, to a time. After the first, it allocates nothing.
    void evaluate(Preset& now, double time, bool onlyMotion = false) const;
    [[nodiscard]] Drifts driftsAt(double time) const;
    /// Whether the preset's own camera is in a view that circles the ship.
    [[nodiscard]] bool canCircle(double time) const;
    /// How many degrees that camera has circled by itself since time 0.
    [[nodiscard]] double circlingAt(double time) const;
    /// Where the preset's own camera stands, with its circling.
    [[nodiscard]] double cameraBearing(double time) const;
    /// The degrees that it has circled, if their rate is keyed.
    [[nodiscard]] const std::optional<Integral>& orbit() const { return orbit_; }
    /// The strikes since time 0, if their rate is keyed.
    [[nodiscard]] const std::optional<Integral>& strikes() const { return strikes_; }

    /// Visits the cues of one kind that fall between two times, in order, and with their bearings and distances. Those
    /// that crowd too closely to be shown are left out.
    template <class Visit>
    void forEachCue(Cue::Kind kind, double from, double to, Visit visit) const {
        const std::vector<Cue>& cues = cues_[static_cast<std::size_t>(kind)];
        for (double lap = from - timeInLoop(from); !cues.empty() && (!loop_ || lap + loop_.start <= to);
             lap += loop_.seconds) {
            for (auto cue = std::ranges::lower_bound(cues, from - lap, {}, &Cue::time);
                 cue != cues.end() && cue->time + lap <= to; ++cue)
                visit(Cue{cue->time + lap, kind, cue->bearing, cue->distance},
                      static_cast<std::size_t>(cue - cues.begin()));
            if (!loop_) break;
        }
    }

private:
    void integrateRates();
    void admit(Cue cue);
    [[nodiscard]] LinearMotion motionOf(const std::optional<Integral>& integral, LinearMotion steady,
                                        double time) const;

    KeyedValues values_;
    Loop loop_;
    std::function<double(double)> azimuth_;
    std::function<double(double)> view_;

    Drifts steady_;
    std::array<std::optional<Integral>, 2> air_;
    std::array<std::optional<Integral>, 2> surface_;
    std::optional<Integral> rain_;
    std::optional<Integral> orbit_;
    std::optional<Integral> strikes_;
    std::array<std::vector<Cue>, Cue::names.size()> cues_;
    /// One for each cue of a wave.
    std::vector<RogueWave> rogues_;
};

/// The preset as it stands at a time, with no animation. At that time it has the same sea, also in a loop.
Preset presetAt(const Preset& preset, const Clock& clock);

}  // namespace storm
