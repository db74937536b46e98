#include <array>
#include <cmath>
#include <glm/glm.hpp>

#include "scene/audio/audio_block.h"
#include "scene/audio/voices.h"
#include "scene/base/bearing.h"
#include "scene/base/random.h"
#include "scene/preset/drift.h"
#include "scene/preset/preset.h"
#include "scene/sim/frame.h"
#include "scene/sim/sail_trim.h"

namespace storm {
namespace {

/// Aeolian tones: a rope sheds vortices at a frequency of 0.2 (the Strouhal number) × wind speed / diameter.
void addRigging(AudioBlock& block, const Listener& listener, double speed) {
    constexpr std::array diameters = {0.026, 0.018, 0.0135, 0.0095, 0.007, 0.005};
    const Frame& frame = listener.frame;
    for (double index = 0; const double diameter : diameters) {
        const glm::dvec3 position = frame.ship.toWorld({5.0 * std::fmod(index, 4) - 7, 9, std::fmod(index, 2) * 6 - 3});
        ++index;
        // A gust reaches each rope at a different time, and each rope is loudest at certain speeds.
        const double localSpeed =
            speed * (1 + 0.1 * gustAt(listener.preset().seed + 1, frame.clock.at(frame.clock.time + 7.3 * index)));
        const double strength = glm::smoothstep(9.0, 24.0, localSpeed) *
                                std::pow(0.55 + 0.45 * std::sin(0.55 * localSpeed + 2.1 * index), 2);
        block.addTone(0.2 * localSpeed / diameter,
                      0.15 * std::sqrt(diameter) * strength * listener.attenuation(position, 22),
                      listener.panOf(position, 3));
    }
}

void addSailFlapping(AudioBlock& block, const Listener& listener) {
    const Frame& frame = listener.frame;
    const glm::dvec3 position = frame.ship.toWorld(frame.vessel->centre);
    const double shaking = std::sqrt(listener.preset().ship.canvas) *
                           (sailTrimOf(listener.preset()).flapping +
                            0.12 * std::pow(windPressure(listener.preset()), 3) * (1 + frame.phases.gust));
    const double snap =
        std::pow(std::abs(0.6 * std::sin(frame.phases.sailFlutter.x) + 0.4 * std::sin(frame.phases.sailFlutter.y)), 7);
    block.addNoise({70, 500}, 0.2 * shaking * snap * listener.attenuation(position, 14), listener.panOf(position, 6));
}

/// Adds single drops, most of them faint, and advances `draw` past the random numbers used.
void addDrops(AudioBlock& block, const Random& random, int& draw, double drops, const Band& pitch, double decay,
              double level, Pan pan) {
    for (int drop = 0; drop < drops - random.unit(draw); ++drop, draw += 5) {
        const double hertz = pitch.low * std::pow(pitch.high / pitch.low, random.unit(draw + 1));
        const double side = pan.side + (1 - pan.coherence) * random.between(draw + 2, -1.0, 1.0);
        block.addDampedSine(AudioBlock::seconds * random.unit(draw + 3), hertz, decay / hertz,
                            level * std::pow(random.unit(draw + 4), 4), {glm::clamp(side, -1.0, 1.0)}, 0.04);
    }
    ++draw;
}

}  // namespace

void addWind(AudioBlock& block, const Listener& listener) {
    const Frame& frame = listener.frame;
    const Preset& preset = listener.preset();
    const double speed = preset.wind.speed * (1 + 0.3 * frame.phases.gust);
    const double level = 0.036 * std::pow(speed / 20, 1.5) * (1 + 0.5 * frame.phases.gust);
    const glm::dvec2 upwind = towardBearing(preset.wind.direction);
    const double side = dot(glm::dvec3(upwind.x, 0, upwind.y), frame.view.right);
    block.addNoise({35, 110 + 5 * speed, 2}, level, {0.3 * side, 0.92});
    block.addNoise({250, 300 + 22 * speed}, 0.12 * level, {0.6 * side, 0.5});
    const bool isRigged = frame.vessel->model ? frame.vessel->windage > 0.5 : preset.ship.rigging;
    if (!preset.ship.visible || !isRigged) return;
    addRigging(block, listener, speed);
    addSailFlapping(block, listener);
}

void addRain(AudioBlock& block, const Listener& listener) {
    const Frame& frame = listener.frame;
    const Preset& preset = listener.preset();
    const double heaviness = preset.rain.count / (preset.rain.count + 2500.0) * (1 + 0.55 * frame.phases.gust);
    const double level = std::sqrt(heaviness) * (1 + 0.3 * frame.phases.gust) *
                         (0.4 + 0.6 * listener.attenuation({frame.view.eye.x, 0, frame.view.eye.z}, 40));
    if (level == 0) return;
    const Random random = listener.random(Purpose::Raindrop);
    int draw = 0;
    block.addNoise({40, 9000}, 0.014 * level, {0, 0.25});
    block.addNoise({5000, 14000}, 0.011 * level, {0, 0.2});
    addDrops(block, random, draw, 4 + 26 * heaviness, {2600, 13000}, 3.5, 0.085 * level, {0, 0});
    if (!preset.ship.visible) return;

    const glm::dvec3 deck = frame.ship.toWorld({0, 3, 0});
    const double deckLevel = level * listener.attenuation(deck, 12);
    addDrops(block, random, draw, 2 + 12 * heaviness, {700, 2600}, 2, 0.14 * deckLevel, listener.panOf(deck, 25));
    addDrops(block, random, draw, (1 + 8 * heaviness) * preset.ship.canvas, {160, 520}, 1.2, 0.1 * deckLevel,
             listener.panOf(deck, 15));
}

}  // namespace storm
