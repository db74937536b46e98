#pragma once

#include <cmath>

#include "scene/params/integral.h"
#include "scene/params/keyed_values.h"
#include "scene/params/motion.h"

namespace storm {

/// A preset as it stands at any time: its keyed values, how far its rates have carried things, and its cues.
class Director {
public:
    /// With a `loop`, the first that many seconds repeat.
    explicit Director(const Preset& preset, double loop = 0);
    // Its parts point at each other.
    Director(const Director&) = delete;
    Director& operator=(const Director&) = delete;

    [[nodiscard]] const KeyedValues& values() const { return values_; }
    [[nodiscard]] double loop() const { return loop_; }
    /// The time among the keys.
    [[nodiscard]] double local(double time) const { return loop_ > 0 ? time - loop_ * std::floor(time / loop_) : time; }

    /// Brings `now`, which began as `values().still()`, to a time. After the first, it allocates nothing.
    void stage(Preset& now, double time, bool onlyMotion = false) const;
    [[nodiscard]] Drifts driftsAt(double time) const;
    /// Whether the preset's own camera is in a view that circles her.
    [[nodiscard]] bool canCircle(double time) const;
    /// How many cues crowd too closely to be shown.
    [[nodiscard]] std::size_t crowdedOut() const { return crowdedOut_; }
    /// Where the preset's own camera stands, with its circling.
    [[nodiscard]] double cameraBearing(double time) const;
    /// The strikes since time 0, if their rate is keyed.
    [[nodiscard]] const std::optional<Integral>& strikes() const { return strikes_; }

    /// Visits the cues of one kind that fall between two times, in order, and with their bearings and distances. Those
    /// that crowd too closely to be shown are left out.
    template <class Visit>
    void forEachCue(Cue::Kind kind, double from, double to, Visit visit) const {
        const std::vector<Cue>& cues = cues_[static_cast<std::size_t>(kind)];
        for (double lap = from - local(from); !cues.empty() && (loop_ == 0 || lap <= to); lap += loop_) {
            for (auto cue = std::ranges::lower_bound(cues, from - lap, {}, &Cue::time);
                 cue != cues.end() && cue->time + lap <= to; ++cue)
                visit(Cue{cue->time + lap, kind, cue->bearing, cue->distance},
                      static_cast<std::size_t>(cue - cues.begin()));
            if (loop_ == 0) break;
        }
    }

private:
    void integrateRates();
    void admit(Cue cue);
    [[nodiscard]] Run runOf(const std::optional<Integral>& integral, Run steady, double time) const;

    KeyedValues values_;
    double loop_;
    std::function<double(double)> azimuth_;
    std::function<double(double)> view_;
    std::size_t crowdedOut_ = 0;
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

/// The preset as it stands at a time, with no animation. At that time it has the same sea.
Preset presetAt(const Preset& preset, double time, double loop = 0);

/// Throws PresetError, which names the track, if the animation does not end a loop of this length where it began.
void checkLoop(const Animation& animation, double seconds);

}  // namespace storm
