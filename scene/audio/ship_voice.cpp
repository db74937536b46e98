#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <glm/glm.hpp>
#include <initializer_list>

#include "scene/audio/audio_block.h"
#include "scene/audio/voices.h"
#include "scene/base/constants.h"
#include "scene/base/random.h"
#include "scene/sim/creatures.h"
#include "scene/sim/frame.h"

namespace storm {
namespace {

/// A wooden joint that creaks by stick-slip friction. It slips each time that the ship has turned through a small
/// angle, and each slip excites the wood's resonances (Farnell, 2010).
struct Joint {
    glm::dvec3 position;
    double slipsPerRadian;
    std::array<double, 3> resonances;
};

void addCreak(AudioBlock& block, const Listener& listener, const Joint& joint, double angle, double rate) {
    const double from = angle * joint.slipsPerRadian;
    const double to = (angle + glm::clamp(rate, -0.6, 0.6) * AudioBlock::seconds) * joint.slipsPerRadian;
    const glm::dvec3 position = listener.frame.ship.toWorld(joint.position);
    for (auto slip = static_cast<std::int64_t>(std::ceil(std::min(from, to)));
         static_cast<double>(slip) < std::max(from, to); ++slip) {
        // The joint creaks in some sections of the angle, and is silent in the rest.
        const double along = static_cast<double>(slip) / 34 + (rate > 0 ? 1000 : 2000);
        const Random section(listener.preset().seed, Purpose::Creak,
                             static_cast<std::int64_t>(along + joint.resonances[0] * 100));
        if (section.unit(0) > 0.4) continue;
        const double level = 0.11 * std::sin(tau / 2 * glm::fract(along)) * section.between(1, 0.3, 1.0) *
                             listener.attenuation(position, 9);
        for (const double hertz : joint.resonances)
            block.addDampedSine((static_cast<double>(slip) - from) / (to - from) * AudioBlock::seconds,
                                hertz * section.between(2, 0.85, 1.2), 3.5 / hertz, level, listener.panOf(position, 2));
    }
}

void addSerpentRoar(AudioBlock& block, const Listener& listener, const Serpent& serpent) {
    const glm::dvec3 head = serpent.segments[0];
    const double raised = glm::smoothstep(4.0, 10.0, serpent.clearances[0]);
    const double level = 0.16 * serpent.gape * raised * listener.attenuation(head, 22);
    const double tremolo = 0.6 + 0.4 * std::sin(listener.frame.clock.angle(tau * 17));
    const Pan pan = listener.panOf(head, 2);
    for (const double harmonic : {1, 2, 3, 5})
        block.addTone(harmonic * (48 + 34 * raised), level * tremolo / (1 + 0.4 * harmonic), pan);
    block.addNoise({500, 700 + 1500 * raised, 2}, 0.4 * level * tremolo, pan);
}

void addOneShot(AudioBlock& block, const Listener& listener, const OneShot& oneShot) {
    const double level = listener.attenuation(oneShot.position, oneShot.kind == OneShot::Kind::Miss ? 20 : 45);
    const Pan pan = listener.panOf(oneShot.position, 1);
    const auto knock = [&](double at, std::initializer_list<double> partials, double decay, double amplitude) {
        if (oneShot.age < at || oneShot.age >= at + AudioBlock::seconds) return;
        for (const double hertz : partials) block.addDampedSine(0, hertz, decay, amplitude * level, pan);
    };
    if (oneShot.kind == OneShot::Kind::Shot) {
        // In order: the trigger, the string, the projectile in the air, and the string being drawn again.
        knock(0, {1900, 3100}, 0.003, 0.25);
        knock(0, {118, 241, 367}, 0.03, 0.2);
        block.addNoise({900, 4000 / (1 + 4 * oneShot.age)}, 0.06 * level * envelope(oneShot.age, 0.02, 0.13), pan);
        knock(0.65, {1300, 2200}, 0.004, 0.1);
    } else if (oneShot.kind == OneShot::Kind::Hit) {
        knock(0, {74, 131, 420}, 0.025, 0.3);
        block.addNoise({200, 1800}, 0.14 * level * envelope(oneShot.age, 0.005, 0.07), pan);
    } else {
        block.addNoise({600, 5000}, 0.08 * level * envelope(oneShot.age, 0.01, 0.15), pan);
    }
}

}  // namespace

void addShip(AudioBlock& block, const Listener& listener) {
    const Frame& frame = listener.frame;
    if (frame.preset->ship.visible) {
        const auto& points = frame.vessel->creakPoints;
        // A larger hull rings lower.
        const auto tuned = [lower = std::pow(frame.vessel->agility, 0.4)](double low, double middle, double high) {
            return std::array{lower * low, lower * middle, lower * high};
        };
        addCreak(block, listener, {points[0], 420, tuned(95, 233, 470)}, frame.ship.roll, frame.shipRate.roll);
        addCreak(block, listener, {points[1], 900, tuned(310, 545, 790)}, frame.ship.roll, frame.shipRate.roll);
        addCreak(block, listener, {points[2], 260, tuned(68, 160, 375)}, frame.ship.pitch, frame.shipRate.pitch);
    }
    if (frame.wildlife.serpent) addSerpentRoar(block, listener, *frame.wildlife.serpent);
    // The water that falls from a leaping shark.
    for (const Shark& shark : frame.wildlife.sharks)
        block.addNoise({1200, 6000},
                       0.02 * glm::smoothstep(0.0, 2.0, shark.clearance) * listener.attenuation(shark.position, 12),
                       listener.panOf(shark.position, 2));
    for (const OneShot& oneShot : listener.oneShots) addOneShot(block, listener, oneShot);
}

}  // namespace storm
