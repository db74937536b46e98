#include "scene/audio/voices.h"

namespace storm {
namespace {

/// A joint sticks and slips each time that she has turned through a small angle, so its pulses follow her motion.
/// They ring through the timber (Farnell, 2010).
struct Joint {
    glm::dvec3 place;
    double slipsInRadian;
    std::array<double, 3> resonances;
};

void creak(AudioBlock& block, const Listener& listener, const Joint& joint, double angle, double rate) {
    const double from = angle * joint.slipsInRadian;
    const double to = (angle + glm::clamp(rate, -0.6, 0.6) * AudioBlock::seconds) * joint.slipsInRadian;
    const glm::dvec3 place = listener.frame.ship.toWorld(joint.place);
    for (auto slip = static_cast<std::int64_t>(std::ceil(std::min(from, to)));
         static_cast<double>(slip) < std::max(from, to); ++slip) {
        // It binds over some stretches of the angle, and runs free over the rest.
        const double along = static_cast<double>(slip) / 34 + (rate > 0 ? 1000 : 2000);
        const Random stretch(listener.preset().seed, Purpose::Creak,
                             static_cast<std::int64_t>(along + joint.resonances[0] * 100));
        if (stretch.unit(0) > 0.4) continue;
        const double level =
            0.11 * std::sin(tau / 2 * glm::fract(along)) * stretch.between(1, 0.3, 1.0) * listener.nearness(place, 9);
        for (const double hertz : joint.resonances)
            block.ring((static_cast<double>(slip) - from) / (to - from) * AudioBlock::seconds,
                       hertz * stretch.between(2, 0.85, 1.2), 3.5 / hertz, level, listener.panOf(place, 2));
    }
}

void hearSerpent(AudioBlock& block, const Listener& listener, const Serpent& serpent) {
    const glm::dvec3 head = serpent.segments[0];
    const double reared = glm::smoothstep(4.0, 10.0, serpent.clearances[0]);
    const double level = 0.16 * serpent.gape * reared * listener.nearness(head, 22);
    const double throat = 0.6 + 0.4 * std::sin(listener.frame.clock.angle(tau * 17));
    const Pan pan = listener.panOf(head, 2);
    for (const double harmonic : {1, 2, 3, 5})
        block.whistle(harmonic * (48 + 34 * reared), level * throat / (1 + 0.4 * harmonic), pan);
    block.noise({500, 700 + 1500 * reared, 2}, 0.4 * level * throat, pan);
}

void hearReport(AudioBlock& block, const Listener& listener, const OneShot& oneShot) {
    const double level = listener.nearness(oneShot.position, oneShot.kind == OneShot::Kind::Miss ? 20 : 45);
    const Pan pan = listener.panOf(oneShot.position, 1);
    const auto knock = [&](double at, std::initializer_list<double> partials, double decay, double amplitude) {
        if (oneShot.age < at || oneShot.age >= at + AudioBlock::seconds) return;
        for (const double hertz : partials) block.ring(0, hertz, decay, amplitude * level, pan);
    };
    if (oneShot.kind == OneShot::Kind::Shot) {
        // The nut, the string, the bolt in the air, and the string drawn back.
        knock(0, {1900, 3100}, 0.003, 0.25);
        knock(0, {118, 241, 367}, 0.03, 0.2);
        block.noise({900, 4000 / (1 + 4 * oneShot.age)}, 0.06 * level * envelope(oneShot.age, 0.02, 0.13), pan);
        knock(0.65, {1300, 2200}, 0.004, 0.1);
    } else if (oneShot.kind == OneShot::Kind::Hit) {
        knock(0, {74, 131, 420}, 0.025, 0.3);
        block.noise({200, 1800}, 0.14 * level * envelope(oneShot.age, 0.005, 0.07), pan);
    } else {
        block.noise({600, 5000}, 0.08 * level * envelope(oneShot.age, 0.01, 0.15), pan);
    }
}

}  // namespace

void addShip(AudioBlock& block, const Listener& listener) {
    const Frame& frame = listener.frame;
    if (frame.preset->ship.visible) {
        const auto& points = frame.vessel->creakPoints;
        creak(block, listener, {points[0], 420, {95, 233, 470}}, frame.ship.roll, frame.shipRate.roll);
        creak(block, listener, {points[1], 900, {310, 545, 790}}, frame.ship.roll, frame.shipRate.roll);
        creak(block, listener, {points[2], 260, {68, 160, 375}}, frame.ship.pitch, frame.shipRate.pitch);
    }
    if (frame.wildlife.serpent) hearSerpent(block, listener, *frame.wildlife.serpent);
    // The water that a leaping shark sheds.
    for (const Shark& shark : frame.wildlife.sharks)
        block.noise({1200, 6000},
                    0.02 * glm::smoothstep(0.0, 2.0, shark.clearance) * listener.nearness(shark.position, 12),
                    listener.panOf(shark.position, 2));
    for (const OneShot& oneShot : listener.oneShots) hearReport(block, listener, oneShot);
}

}  // namespace storm
