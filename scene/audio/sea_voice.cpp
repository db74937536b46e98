#include <algorithm>
#include <cmath>
#include <glm/glm.hpp>

#include <vector>
#include "scene/audio/audio_block.h"
#include "scene/audio/voices.h"
#include "scene/base/bearing.h"
#include "scene/base/random.h"
#include "scene/sim/breakers.h"
#include "scene/sim/frame.h"
#include "scene/sim/splash.h"
#include "scene/waves/sea.h"

namespace storm {
namespace {

/// Adds two bubbles, and advances `draw` past the random numbers used. A bubble of radius r rings at 3 / r hertz, and
/// rises in pitch as it nears the surface (Minnaert, 1933; van den Doel, 2005).
void addBubbles(AudioBlock& block, const Random& random, int& draw, double level, Pan pan) {
    for (int bubble = 0; bubble < 2; ++bubble, draw += 4) {
        const double hertz = 450 * std::pow(14, random.unit(draw));
        block.addDampedSine(AudioBlock::seconds * random.unit(draw + 1), hertz, 5 / hertz,
                            7 * level * std::pow(random.unit(draw + 2), 5),
                            {glm::clamp(pan.side + random.between(draw + 3, -0.3, 0.3), -1.0, 1.0)}, 0.08);
    }
}

/// Samples the water on a golden-angle spiral around the listener. Where a crest breaks, its noise starts low, gets
/// brighter and ends in bubbles.
void addCrests(AudioBlock& block, const Listener& listener) {
    constexpr int points = 10;
    const Frame& frame = listener.frame;
    const Foam& foam = listener.preset().foam;
    const double scale = frame.sea.deviation();
    const Sea swell = frame.sea.smoothed(5 * scale);
    const double power = 0.8 * std::pow(scale, 0.7);
    const Random bubbles = listener.random(Purpose::Bubble);
    const auto breaking = [&](double height) {
        return foam.opacity * glm::smoothstep(foam.start, foam.full + 1e-3, height);
    };
    for (int i = 0, draw = 0; i < points; ++i) {
        const glm::dvec2 rest = glm::dvec2(frame.view.eye.x, frame.view.eye.z) +
                                towardBearing(137.5 * i) * (3 + 2.5 * scale) * (0.6 + 0.45 * i);
        const glm::dvec3 now = swell.carried(rest);
        const double before = swell.carried(rest, 0.9).y;
        const double earlier = swell.carried(rest, 2.2).y;
        const double level = power * listener.attenuation(now, 9);
        const Pan pan = listener.panOf(now, 5);
        const double brightness = 1 / (1 + listener.distanceTo(now) / 90);

        block.addNoise({45, 220}, 0.0026 * level * (0.3 + std::abs(now.y - before) / (scale + 0.01)), pan);
        block.addNoise({300, 2600 * brightness},
                       0.003 * std::sqrt(power) * listener.attenuation(now, 9) *
                           (0.25 + std::abs(now.y - before) / (scale + 0.01)),
                       pan);
        block.addNoise({300, 1200 * brightness}, 0.03 * level * breaking(now.y), pan);
        block.addNoise({450, 4000 * brightness}, 0.036 * level * breaking(before), pan);
        const double fizzLevel = 0.014 * level * breaking(earlier);
        block.addNoise({1500, 9000 * brightness}, fizzLevel, pan);
        addBubbles(block, bubbles, draw, fizzLevel + 0.014 * level * breaking(before), pan);
    }
    // All the crests that are too far off to be told apart.
    block.addNoise({220, 1300}, 0.007 * power * listener.attenuation({frame.view.eye.x, 0, frame.view.eye.z}, 150),
                   {0, 0.3});
}

/// Each cell of a grid that is fixed in the world roars while a breaker tumbles over it, and hisses afterward.
void addBreakers(AudioBlock& block, const Listener& listener) {
    constexpr int reach = 6;
    constexpr double hissDelay = 1.2;
    const Frame& frame = listener.frame;
    const double waveHeight = frame.sea.deviation();
    constexpr double cell = 14;
    const Breakers breakers(frame, 1.5 * cell);
    const glm::dvec2 ear = {frame.view.eye.x, frame.view.eye.z};

    // Each cell has two parcels: the water now, and as it was `hissDelay` seconds ago.
    std::vector<Sea::Parcel> parcels;
    for (int i = 0; i < 4 * reach * reach; ++i) {
        const glm::dvec2 rest =
            cell * (floor(ear / cell) + glm::dvec2(i % (2 * reach), i / (2 * reach)) - (reach - 1.0));
        if (distance(rest, ear) < reach * cell) parcels.insert(parcels.end(), {{rest}, {rest, hissDelay}});
    }
    const std::vector<Breakers::State> states = breakers.states(parcels);
    for (std::size_t i = 0; i < states.size(); i += 2) {
        const double roar = states[i].strength;
        const double hiss = states[i + 1].strength;
        if (roar + hiss == 0) continue;
        const glm::dvec2 rest = parcels[i].rest;
        const glm::dvec3 position = {rest.x, 1.5 * waveHeight, rest.y};
        const double level = std::pow(waveHeight, 0.7) * listener.attenuation(position, cell) *
                             glm::smoothstep(reach * cell, 0.6 * reach * cell, distance(rest, ear));
        const double brightness = 1 / (1 + listener.distanceTo(position) / 90);
        const Pan pan = listener.panOf(position, cell);
        block.addNoise({50, 240, 2}, 0.014 * level * roar, pan);
        block.addNoise({200, 1800 * brightness}, 0.026 * level * roar, pan);
        block.addNoise({900, 7000 * brightness}, 0.016 * level * hiss, pan);
    }
}

void addHullWash(AudioBlock& block, const Listener& listener) {
    const Frame& frame = listener.frame;
    const Random bubbles = listener.random(Purpose::Splash);
    for (int draw = 100; const double x : {frame.vessel->bowSample, frame.vessel->aftSoundSample}) {
        const glm::dvec3 side = frame.ship.toWorld({x, 0, 0});
        const double sinkingSpeed =
            std::max(frame.sea.at({x, 0}).climb - frame.shipRate.heave - x * frame.shipRate.pitch, 0.0);
        const double level = (0.004 * std::sqrt(listener.preset().ship.speed) + 0.012 * std::min(sinkingSpeed, 3.0)) *
                             listener.attenuation(side, 9);
        block.addNoise({250, 2500}, level, listener.panOf(side, 4));
        addBubbles(block, bubbles, draw, level, listener.panOf(side, 4));
    }
}

/// A splash has three parts: the impact, the water going up, and the drops coming down.
void addSplash(AudioBlock& block, const Listener& listener, const Splash& splash) {
    const double age = listener.frame.clock.time - splash.startedAt + 1e-6;
    const double flightTime = std::sqrt(splash.size) * 0.45;
    const double level = 0.03 * splash.size * listener.attenuation(splash.position, 14) *
                         Random(splash.seed, Purpose::Splash).between(0, 0.6, 1.0);
    const Pan pan = listener.panOf(splash.position, splash.size);
    block.addNoise({45, splash.isAtBow ? 130.0 : 300.0, 2}, 0.75 * level * envelope(age, 0.01, 0.14), pan);
    block.addNoise({400, 5000}, level * envelope(age, 0.02, 0.35), pan);
    const double patterLevel = 0.55 * level * envelope(age - flightTime, 0.3, 0.55);
    block.addNoise({900, 8000}, patterLevel, pan);
    int draw = 0;
    addBubbles(block, Random(splash.seed, Purpose::Bubble, listener.index), draw, patterLevel, pan);
}

}  // namespace

void addSea(AudioBlock& block, const Listener& listener) {
    addCrests(block, listener);
    if (hasBreakers(listener.preset().foam)) addBreakers(block, listener);
    if (listener.preset().ship.visible) addHullWash(block, listener);
    for (const Splash& splash : listener.frame.splashes) addSplash(block, listener, splash);
}

}  // namespace storm
