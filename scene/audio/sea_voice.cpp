#include "scene/audio/voices.h"
#include "scene/base/bearing.h"

namespace storm {
namespace {

/// A bubble rings at 3 / r hertz, and rises in pitch as it nears the surface (Minnaert, 1933; van den Doel, 2005).
void fizz(AudioBlock& block, const Random& random, int& draw, double level, Pan pan) {
    for (int bubble = 0; bubble < 2; ++bubble, draw += 4) {
        const double hertz = 450 * std::pow(14, random.unit(draw));
        block.ring(AudioBlock::seconds * random.unit(draw + 1), hertz, 5 / hertz,
                   7 * level * std::pow(random.unit(draw + 2), 5),
                   {glm::clamp(pan.side + random.between(draw + 3, -0.3, 0.3), -1.0, 1.0)}, 0.08);
    }
}

/// Listens to the water at points around the ear. Where a crest breaks, a roar starts low, brightens and fizzes out.
void hearCrests(AudioBlock& block, const Listener& listener) {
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
        const double level = power * listener.nearness(now, 9);
        const Pan pan = listener.panOf(now, 5);
        const double air = 1 / (1 + listener.distanceTo(now) / 90);

        block.noise({45, 220}, 0.0026 * level * (0.3 + std::abs(now.y - before) / (scale + 0.01)), pan);
        block.noise(
            {300, 2600 * air},
            0.003 * std::sqrt(power) * listener.nearness(now, 9) * (0.25 + std::abs(now.y - before) / (scale + 0.01)),
            pan);
        block.noise({300, 1200 * air}, 0.03 * level * breaking(now.y), pan);
        block.noise({450, 4000 * air}, 0.036 * level * breaking(before), pan);
        const double dying = 0.014 * level * breaking(earlier);
        block.noise({1500, 9000 * air}, dying, pan);
        fizz(block, bubbles, draw, dying + 0.014 * level * breaking(before), pan);
    }
    // All the crests that are too far off to be told apart.
    block.noise({220, 1300}, 0.007 * power * listener.nearness({frame.view.eye.x, 0, frame.view.eye.z}, 150), {0, 0.3});
}

void hearHull(AudioBlock& block, const Listener& listener) {
    const Frame& frame = listener.frame;
    const Random bubbles = listener.random(Purpose::Splash);
    for (int draw = 100; const double x : {frame.vessel->bowSample, frame.vessel->aftSoundSample}) {
        const glm::dvec3 side = frame.ship.toWorld({x, 0, 0});
        const double plunging =
            std::max(frame.sea.at({x, 0}).climb - frame.shipRate.heave - x * frame.shipRate.pitch, 0.0);
        const double level = (0.004 * std::sqrt(listener.preset().ship.speed) + 0.012 * std::min(plunging, 3.0)) *
                             listener.nearness(side, 9);
        block.noise({250, 2500}, level, listener.panOf(side, 4));
        fizz(block, bubbles, draw, level, listener.panOf(side, 4));
    }
}

/// A blow, the rush of the water as it goes up, and its patter as it comes down.
void hearSplash(AudioBlock& block, const Listener& listener, const Splash& splash) {
    const double age = listener.frame.clock.time - splash.startedAt + 1e-6;
    const double flight = std::sqrt(splash.size) * 0.45;
    const double level = 0.03 * splash.size * listener.nearness(splash.position, 14) *
                         Random(splash.shape, Purpose::Splash).between(0, 0.6, 1.0);
    const Pan pan = listener.panOf(splash.position, splash.size);
    block.noise({45, splash.isAtBow ? 130.0 : 300.0, 2}, 0.75 * level * envelope(age, 0.01, 0.14), pan);
    block.noise({400, 5000}, level * envelope(age, 0.02, 0.35), pan);
    const double falling = 0.55 * level * envelope(age - flight, 0.3, 0.55);
    block.noise({900, 8000}, falling, pan);
    int draw = 0;
    fizz(block, Random(splash.shape, Purpose::Bubble, listener.index), draw, falling, pan);
}

}  // namespace

void addSea(AudioBlock& block, const Listener& listener) {
    hearCrests(block, listener);
    if (listener.preset().ship.visible) hearHull(block, listener);
    for (const Splash& splash : listener.frame.splashes) hearSplash(block, listener, splash);
}

}  // namespace storm
