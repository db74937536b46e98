#pragma once

#include "scene/audio/audio_block.h"
#include "scene/sim/frame.h"

// The voices of the storm. Each adds to a slice what is heard from a frame's camera, at that frame's time.
namespace storm {

/// A sound of the user's own making, which no preset knows of.
struct Report {
    enum class Kind { Shot, Hit, Miss };
    static constexpr double life = 1;

    Kind kind = Kind::Shot;
    glm::dvec3 position = {};
    double age = 0;
};

struct Hearing {
    const Frame& frame;
    const Director& director;
    /// What to hash for this slice.
    std::int64_t index = 0;
    /// With Reduce Motion, thunder is softer and has no crack.
    bool isTame = false;
    std::span<const Report> reports = {};

    [[nodiscard]] const Preset& preset() const { return *frame.preset; }
    [[nodiscard]] Random random(Purpose purpose) const { return {preset().seed, purpose, index}; }
    [[nodiscard]] double distanceTo(glm::dvec3 position) const { return distance(position, frame.view.eye); }
    /// From 1 within `reach` metres of a sound, falling with the distance.
    [[nodiscard]] double nearness(glm::dvec3 position, double reach) const {
        return reach / std::hypot(reach, distanceTo(position));
    }
    /// A sound that is `size` metres wide surrounds an ear that is close to it.
    [[nodiscard]] Pan panOf(glm::dvec3 position, double size) const {
        const double range = distanceTo(position) + size;
        return {dot(position - frame.view.eye, frame.view.right) / range, 0.95 - 0.6 * size / range};
    }
};

/// Rises within `attack` seconds, and dies away by e in each `decay`.
inline double envelope(double age, double attack, double decay) {
    return age < 0 ? 0 : glm::smoothstep(-0.3 * attack, attack, age) * std::exp(-age / decay);
}

void hearSea(Slice& slice, const Hearing& hearing);
void hearWind(Slice& slice, const Hearing& hearing);
void hearRain(Slice& slice, const Hearing& hearing);
void hearThunder(Slice& slice, const Hearing& hearing);
void hearShip(Slice& slice, const Hearing& hearing);

/// All of them, as the preset mixes them.
inline void hearStorm(Slice& slice, const Hearing& hearing, double gain) {
    const Sound& mix = hearing.preset().sound;
    for (const auto& [voice, level] : {std::pair(&hearSea, mix.sea),
                                       {&hearWind, mix.wind},
                                       {&hearRain, mix.rain},
                                       {&hearThunder, mix.thunder},
                                       {&hearShip, mix.ship}}) {
        slice.setGain(gain * mix.volume * level);
        if (gain * mix.volume * level > 0) voice(slice, hearing);
    }
}

}  // namespace storm
