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

void creak(Slice& slice, const Hearing& hearing, const Joint& joint, double angle, double rate) {
    const double from = angle * joint.slipsInRadian;
    const double to = (angle + glm::clamp(rate, -0.6, 0.6) * Slice::seconds) * joint.slipsInRadian;
    const glm::dvec3 place = hearing.frame.ship.toWorld(joint.place);
    for (auto slip = static_cast<std::int64_t>(std::ceil(std::min(from, to)));
         static_cast<double>(slip) < std::max(from, to); ++slip) {
        // It binds over some stretches of the angle, and runs free over the rest.
        const double along = static_cast<double>(slip) / 34 + (rate > 0 ? 1000 : 2000);
        const Random stretch(hearing.preset().seed, Purpose::Creak,
                             static_cast<std::int64_t>(along + joint.resonances[0] * 100));
        if (stretch.unit(0) > 0.4) continue;
        const double level =
            0.11 * std::sin(tau / 2 * glm::fract(along)) * stretch.between(1, 0.3, 1.0) * hearing.nearness(place, 9);
        for (const double hertz : joint.resonances)
            slice.ring((static_cast<double>(slip) - from) / (to - from) * Slice::seconds,
                       hertz * stretch.between(2, 0.85, 1.2), 3.5 / hertz, level, hearing.panOf(place, 2));
    }
}

void hearSerpent(Slice& slice, const Hearing& hearing, const Serpent& serpent) {
    const glm::dvec3 head = serpent.segments[0];
    const double reared = glm::smoothstep(4.0, 10.0, serpent.clearances[0]);
    const double level = 0.16 * serpent.gape * reared * hearing.nearness(head, 22);
    const double throat = 0.6 + 0.4 * std::sin(hearing.frame.clock.angle(tau * 17));
    const Pan pan = hearing.panOf(head, 2);
    for (const double harmonic : {1, 2, 3, 5})
        slice.whistle(harmonic * (48 + 34 * reared), level * throat / (1 + 0.4 * harmonic), pan);
    slice.noise({500, 700 + 1500 * reared, 2}, 0.4 * level * throat, pan);
}

void hearReport(Slice& slice, const Hearing& hearing, const Report& report) {
    const double level = hearing.nearness(report.position, report.kind == Report::Kind::Miss ? 20 : 45);
    const Pan pan = hearing.panOf(report.position, 1);
    const auto knock = [&](double at, std::initializer_list<double> partials, double decay, double amplitude) {
        if (report.age < at || report.age >= at + Slice::seconds) return;
        for (const double hertz : partials) slice.ring(0, hertz, decay, amplitude * level, pan);
    };
    if (report.kind == Report::Kind::Shot) {
        // The nut, the string, the bolt in the air, and the string drawn back.
        knock(0, {1900, 3100}, 0.003, 0.25);
        knock(0, {118, 241, 367}, 0.03, 0.2);
        slice.noise({900, 4000 / (1 + 4 * report.age)}, 0.06 * level * envelope(report.age, 0.02, 0.13), pan);
        knock(0.65, {1300, 2200}, 0.004, 0.1);
    } else if (report.kind == Report::Kind::Hit) {
        knock(0, {74, 131, 420}, 0.025, 0.3);
        slice.noise({200, 1800}, 0.14 * level * envelope(report.age, 0.005, 0.07), pan);
    } else {
        slice.noise({600, 5000}, 0.08 * level * envelope(report.age, 0.01, 0.15), pan);
    }
}

}  // namespace

void hearShip(Slice& slice, const Hearing& hearing) {
    const Frame& frame = hearing.frame;
    if (frame.preset->ship.visible) {
        const auto& points = frame.vessel->creakPoints;
        creak(slice, hearing, {points[0], 420, {95, 233, 470}}, frame.ship.roll, frame.shipRate.roll);
        creak(slice, hearing, {points[1], 900, {310, 545, 790}}, frame.ship.roll, frame.shipRate.roll);
        creak(slice, hearing, {points[2], 260, {68, 160, 375}}, frame.ship.pitch, frame.shipRate.pitch);
    }
    if (frame.wildlife.serpent) hearSerpent(slice, hearing, *frame.wildlife.serpent);
    // The water that a leaping shark sheds.
    for (const Shark& shark : frame.wildlife.sharks)
        slice.noise({1200, 6000},
                    0.02 * glm::smoothstep(0.0, 2.0, shark.clearance) * hearing.nearness(shark.position, 12),
                    hearing.panOf(shark.position, 2));
    for (const Report& report : hearing.reports) hearReport(slice, hearing, report);
}

}  // namespace storm
