#pragma once

#include "scene/audio/audio_block.h"
#include "scene/sim/frame.h"

// The voices of the storm. Each adds to a slice what is heard from a frame's camera, at that frame's time.
namespace storm {

/// A sound of the user's own making, which no preset knows of.
struct OneShot {
    enum class Kind { Shot, Hit, Miss };
    static constexpr double life = 1;

    Kind kind = Kind::Shot;
    glm::dvec3 position = {};
    double age = 0;
};

struct Listener {
    const Frame& frame;
    const AnimationEvaluator& evaluator;
    /// What to hash for this slice.
    std::int64_t index = 0;
    /// With Reduce Motion, thunder is softer and has no crack.
    bool isSoftened = false;
    std::span<const OneShot> oneShots = {};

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

void addSea(AudioBlock& block, const Listener& listener);
void addWind(AudioBlock& block, const Listener& listener);
void addRain(AudioBlock& block, const Listener& listener);
void addThunder(AudioBlock& block, const Listener& listener);
void addShip(AudioBlock& block, const Listener& listener);

/// All of them, as the preset mixes them.
inline void addAllVoices(AudioBlock& block, const Listener& listener, double gain) {
    const Sound& mix = listener.preset().sound;
    for (const auto& [voice, level] : {std::pair(&addSea, mix.sea),
                                       {&addWind, mix.wind},
                                       {&addRain, mix.rain},
                                       {&addThunder, mix.thunder},
                                       {&addShip, mix.ship}}) {
        block.setGain(gain * mix.volume * level);
        if (gain * mix.volume * level > 0) voice(block, listener);
    }
}

}  // namespace storm
