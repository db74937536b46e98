#pragma once

#include <cmath>
#include <cstdint>
#include <glm/glm.hpp>
#include <span>
#include <utility>

#include "scene/animation/evaluator.h"
#include "scene/audio/audio_block.h"
#include "scene/base/random.h"
#include "scene/preset/preset.h"
#include "scene/sim/frame.h"

// The sources of sound. Each adds to an audio block what is heard from a frame's camera, at that frame's time.
namespace storm {

/// A short sound that the user causes with the crossbow. It is not part of any preset.
struct OneShot {
    enum class Kind { Shot, Hit, Miss };
    static constexpr double life = 1;

    Kind kind = Kind::Shot;
    glm::dvec3 position = {};
    double age = 0;
};

/// The scene as it is heard from the camera, for one block.
struct Listener {
    const Frame& frame;
    const AnimationEvaluator& evaluator;
    /// The number of the block, which seeds its randomness.
    std::int64_t index = 0;
    /// With Reduce Motion, thunder is softer and has no crack.
    bool isSoftened = false;
    std::span<const OneShot> oneShots;

    [[nodiscard]] const Preset& preset() const { return *frame.preset; }
    [[nodiscard]] Random random(Purpose purpose) const { return {preset().seed, purpose, index}; }
    [[nodiscard]] double distanceTo(glm::dvec3 position) const { return distance(position, frame.view.eye); }
    /// The gain for distance: near 1 within `radius` metres of a sound, and falling as 1 / distance beyond that.
    [[nodiscard]] double attenuation(glm::dvec3 position, double radius) const {
        return radius / std::hypot(radius, distanceTo(position));
    }
    /// The pan of a source that is `size` metres wide. A source that is wide and close surrounds the listener.
    [[nodiscard]] Pan panOf(glm::dvec3 position, double size) const {
        const double range = distanceTo(position) + size;
        return {dot(position - frame.view.eye, frame.view.right) / range, 0.95 - 0.6 * size / range};
    }
};

/// Rises within `attack` seconds, and falls exponentially with the time constant `decay`.
inline double envelope(double age, double attack, double decay) {
    return age < 0 ? 0 : glm::smoothstep(-0.3 * attack, attack, age) * std::exp(-age / decay);
}

void addSea(AudioBlock& block, const Listener& listener);
void addWind(AudioBlock& block, const Listener& listener);
void addRain(AudioBlock& block, const Listener& listener);
void addThunder(AudioBlock& block, const Listener& listener);
void addShip(AudioBlock& block, const Listener& listener);

/// Adds every voice, each at the level that the preset gives it.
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
