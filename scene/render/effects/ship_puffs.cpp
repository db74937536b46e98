#include "scene/render/effects/ship_puffs.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <vector>

#include "scene/render/effects/splashes.h"

namespace storm {

namespace {

/// Where the water meets one side of the hull.
class Waterline {
public:
    struct Point {
        /// Its height in the ship's space.
        double level = 0;
        /// How fast the water climbs the hull, in m/s.
        double climb = 0;
    };

    Waterline(const Frame& frame, const Sea& sea, double side)
        : length_(frame.vessel->hull.halfLength()),
          spans_(std::max(std::round(length_ / 2), 14.0)),
          points_(static_cast<std::size_t>(spans_) + 1) {
        for (std::size_t i = 0; i < points_.size(); ++i) {
            const double x = length_ * (2.0 * static_cast<double>(i) / spans_ - 1);
            const double z = side * frame.vessel->hull.halfWidth(static_cast<float>(x), 0);
            const glm::dvec3 onHull = frame.ship.toWorld({x, 0, z});
            const Sea::Point water = sea.at({onHull.x, onHull.z});
            points_[i] = {water.height - onHull.y,
                          water.climb - frame.shipRate.heave - x * frame.shipRate.pitch + z * frame.shipRate.roll};
        }
    }

    [[nodiscard]] Point at(double x) const {
        const double place = std::clamp((x / length_ + 1) / 2 * spans_, 0.0, spans_ - 1e-9);
        const Point& before = points_[static_cast<std::size_t>(place)];
        const Point& after = points_[static_cast<std::size_t>(place) + 1];
        return {std::lerp(before.level, after.level, glm::fract(place)),
                std::lerp(before.climb, after.climb, glm::fract(place))};
    }

private:
    double length_;
    double spans_;
    std::vector<Point> points_;
};

/// From 0 to 1, at a place along the hull. The hull sheds its froth in surges that run aft, with thin foam between
/// them.
double surgeAt(const Clock& clock, double x, int side) {
    return glm::smoothstep(
        -1.0, 1.2,
        std::sin(0.71 * x + clock.angle(1.3, side)) + 0.7 * std::sin(1.63 * x + clock.angle(2.1, 2.0 * side)));
}

/// Froth is pushed out from the hull and left astern. It is highest at the bow, and where the hull sinks into the
/// water. Where the sea stands above the rail, it falls aboard instead.
void addChurn(PuffEmitter& emitter, const Sea& sea, int side) {
    const Frame& frame = emitter.frame;
    const Hull& hull = frame.vessel->hull;
    const double scale = frame.vessel->sprayScale;
    const auto count = static_cast<int>(76 * hull.scale.x / scale);
    const double speed = frame.preset->ship.speed;
    const Waterline waterline(frame, sea, side);

    for (int i = 0; i < count; ++i) {
        const auto [random, age, progress] = emitter.lifeOf(Purpose::Churn, side * (i + 1LL), 1.5);
        const double along = 2 * (i + random.unit(0)) / count - 1;
        const double bornAt = std::lerp(hull.stern(0) + scale, hull.stem(0) + 0.4 * scale, (along + 1) / 2);
        const auto x = static_cast<float>(bornAt - 0.6 * std::min(scale, 1.0) * std::min(speed, 6.0) * age);
        const Waterline::Point water = waterline.at(x);
        const double atBow = glm::smoothstep(0.3, 0.9, along);
        const double surge = std::lerp(surgeAt(frame.clock, x / scale, side), 1.0, 0.7 * atBow);
        // Even a slow hull makes a little froth.
        const double force =
            (0.55 + 0.55 * surge) * (0.27 * std::min(speed, 1.0) + std::min(speed, 8.0) * (0.01 + 0.16 * atBow) +
                                     0.16 * std::sqrt(emitter.waveHeight) + 0.22 * std::clamp(water.climb, -0.5, 4.0));
        const double aboard = frame.vessel->hasDeck ? glm::smoothstep(-0.6, 0.3, water.level - hull.rail(x)) : 0;
        const float y = std::clamp(static_cast<float>(water.level), hull.keel(), hull.rail(x));
        const double outward =
            scale * force * age * random.between(1, 0.1, 1.3 + 2.2 * atBow * (1 - aboard)) * (1 - 3 * aboard);
        const double arc = 4 * progress * (1 - progress);
        const double size = random.unit(2) * random.unit(2);
        const double height = scale * force * (0.55 + 1.5 * size) * (0.45 + 0.55 * arc);
        const double width = 0.7 * scale + 1.5 * height;
        // Beside an open boat it keeps further off, or it would reach inside.
        const double gap = frame.vessel->hasDeck ? 0.1 * scale : 0.35 * width;
        emitter.add(
            PuffEmitter::Heap{
                .foot = frame.ship.toWorld({x, water.level, side * (hull.halfWidth(x, y) + gap + outward)}),
                .width = width,
                .height = height,
                .lean = glm::dvec2(-0.15 * std::min(speed, 6.0), side) * progress,
                .remaining = (0.6 + 0.4 * surge) * glm::smoothstep(0.05, 0.55, force) *
                             glm::smoothstep(0.0, 0.15, progress) * glm::smoothstep(1.0, 0.45, progress) *
                             glm::smoothstep(0.0, scale, water.level - hull.keel()),
                .light = 0.38 + 0.5 * size},
            random);
    }
}

/// The water closes behind the stern and boils up there, in a trail that spreads and sinks.
void addSternWash(PuffEmitter& emitter, const Sea& sea) {
    constexpr int count = 46;
    const Frame& frame = emitter.frame;
    const Hull& hull = frame.vessel->hull;
    const double scale = frame.vessel->sprayScale;
    const double speed = std::min(frame.preset->ship.speed, 6.0);
    const double force = 0.3 * std::min(speed, 1.0) + 0.07 * speed + 0.1 * std::sqrt(emitter.waveHeight);
    const double halfWidth = hull.halfWidth(hull.stern(0) + static_cast<float>(scale), 0);
    for (int i = 0; speed > 0 && i < count; ++i) {
        const auto [random, age, progress] = emitter.lifeOf(Purpose::Churn, (1LL << 32) + i, 2.6);
        const glm::dvec2 place = {hull.stern(0) - 0.2 * scale - std::min(scale, 1.0) * speed * age,
                                  random.between(0, -1.0, 1.0) * (halfWidth + 0.5 * scale * age)};
        const double height = scale * force * random.between(1, 0.5, 1.3) * (1 - 0.55 * progress);
        emitter.add(PuffEmitter::Heap{.foot = {place.x, sea.height(place), place.y},
                                      .width = scale * (1 + progress) + 2 * height,
                                      .height = height,
                                      .remaining = 0.85 * std::min(speed, 1.0) * glm::smoothstep(0.0, 0.08, progress) *
                                                   glm::smoothstep(1.0, 0.1, progress),
                                      .light = random.between(2, 0.55, 0.85)},
                    random);
    }
}

float deckLevel(const Vessel& vessel, float x) { return vessel.hull.rail(x) - vessel.bulwarkHeight; }

/// The froth at the front of a wash. It slides toward the lower side of the deck.
void addWashFront(PuffEmitter& emitter, const Splash& splash, const Wash& wash) {
    constexpr int count = 44;
    const Frame& frame = emitter.frame;
    const Hull& hull = frame.vessel->hull;
    for (int i = 0; i < count; ++i) {
        const auto [random, age, progress] = emitter.lifeOf(Purpose::Wash, 64LL * splash.seed + i, 0.9);
        const double behind = random.unit(0) * random.unit(1);
        const auto x = static_cast<float>(wash.front + 7.8 * frame.vessel->sprayScale * behind);
        const double across = std::tanh(random.between(2, -1.3, 1.3) + 4 * frame.ship.roll * (1 + age));
        const double height = wash.amount * (0.75 - 0.4 * behind) * random.between(3, 0.5, 1.3);
        // Nearer to the side, its depth bias would show it through the bulwark. On a narrow deck it would be one clump.
        const double width = hull.halfWidth(x, hull.rail(x)) - 0.6 - 1.4 * height;
        emitter.add(
            PuffEmitter::Heap{.foot = frame.ship.toWorld({x, deckLevel(*frame.vessel, x), across * width}),
                              .width = 3.6 * height,
                              .height = height,
                              .lean = {-progress, 0},
                              .remaining = std::sqrt(wash.amount) * glm::smoothstep(0.2, 0.5, width / hull.halfBeam()) *
                                           glm::smoothstep(0.0, 0.2, progress) * glm::smoothstep(1.0, 0.5, progress) *
                                           (0.68 - 0.3 * behind),
                              .light = random.between(4, 0.4, 0.8)},
            random);
    }
}

/// Water that a wash has passed pours out through the scuppers, which are openings at the edge of the deck.
void addDrainage(PuffEmitter& emitter, int side) {
    // Their places, as fractions of the way from the middle to the bow.
    constexpr std::array scuppers = {0.52F, 0.41F, 0.12F, 0.03F, -0.06F, -0.34F};
    constexpr int plumesEach = 3;
    const Frame& frame = emitter.frame;
    const Hull& hull = frame.vessel->hull;
    for (int scupper = 0; scupper < std::ssize(scuppers); ++scupper) {
        const float x = hull.halfLength() * scuppers[static_cast<std::size_t>(scupper)];
        double flow = 0;
        for (const Splash& splash : frame.splashes) {
            const Wash wash = washOf(splash, frame);
            flow += glm::smoothstep(0.15, 0.7, wash.amount) * glm::smoothstep(0.0, 3.0, x - wash.front);
        }
        flow = std::min(flow, 1.0) * std::clamp(0.8 + 3 * side * frame.ship.roll, 0.0, 1.0);
        const float y = deckLevel(*frame.vessel, x);
        const glm::dvec3 opening = frame.ship.toWorld({x, y, side * (hull.halfWidth(x, y) + 0.25)});
        for (int i = 0; flow > 0 && i < plumesEach; ++i) {
            const auto [random, age, progress] =
                emitter.lifeOf(Purpose::Drain, side * (1 + std::int64_t{plumesEach} * scupper + i), 0.6);
            const glm::dvec3 fallen = glm::dvec3(-0.9, -2.0 - 4 * age, side * random.between(0, 1.0, 1.8)) * age;
            // It comes in gushes of uneven strength.
            const double opacity = flow * random.between(1, 0.1, 0.7) * glm::smoothstep(0.0, 0.25, progress) *
                                   glm::smoothstep(1.0, 0.5, progress);
            emitter.add(PuffEmitter::Plume{opening + 0.15 * fallen - glm::dvec3(0, 0.2, 0),
                                           opening + fallen - glm::dvec3(0, 0.3, 0), 0.12 + 0.14 * progress,
                                           1.4 * opacity, 0.08 * opacity},
                        random);
        }
    }
}

}  // namespace

void addShipPuffs(PuffEmitter& emitter) {
    const Sea sea = emitter.frame.sea.smoothed(2);
    for (const int side : {-1, 1}) {
        addChurn(emitter, sea, side);
        addDrainage(emitter, side);
    }
    addSternWash(emitter, sea);
    for (const Splash& splash : emitter.frame.splashes) {
        const Wash wash = washOf(splash, emitter.frame);
        if (wash.amount > 0) addWashFront(emitter, splash, wash);
    }
}

}  // namespace storm
