#include "scene/sim/vessel.h"
#include <algorithm>
#include <cmath>

namespace storm {

namespace {

Hull hullOf(const HullShape& shape) {
    const float length = std::max(shape.stem(0) - shape.stern(0), (shape.high().x - shape.low().x) / 4);
    const float lengthScale = length / (hull::hullStem(0) - hull::hullStern(0));
    return {.measured = &shape,
            .scale = {lengthScale, std::max(shape.mainRail(), length / 50) / hull::hullRail(0),
                      std::max(shape.beam(), length / 20) / (2 * hull::HALF_BEAM)},
            .shift = shape.stem(0) - lengthScale * hull::hullStem(0)};
}

/// Where a person would have their eyes. In a small boat they sit.
glm::dvec3 eyeAt(const HullShape& shape, float x, float side) {
    const float height = std::clamp((shape.high().x - shape.low().x) / 6, 0.3F, 1.7F);
    return {x, std::max(shape.top(x), shape.rail(x) - height / 2) + height,
            side * shape.offsetsAt(x, shape.rail(x)).width()};
}

std::vector<glm::vec2> outlineOf(const Hull& hull) {
    const float stern = hull.stern(hull.rail(0));
    const float stem = hull.stem(hull.rail(0));
    return {{stern, hull.rail(stern)},
            {0, hull.rail(0)},
            {stem, hull.rail(stem)},
            {hull.stem(hull.keel() / 2), hull.keel()},
            {hull.stern(hull.keel() / 2), hull.keel()}};
}

/// The proportions are those of the built-in ship, where a measurement does not replace them.
Vessel vesselOf(std::shared_ptr<const PlacedModel> model) {
    const HullShape& shape = model->hull;
    const Hull hull = hullOf(shape);
    const double along = hull.scale.x;
    const double across = hull.scale.z;
    const glm::dvec3 box = model->high - model->low;
    const glm::dvec3 centre = (model->low + model->high) / 2.0F;
    const double height = model->high.y;
    const double radius = length(box) / 2;
    const double size = radius / galleon().radius;
    const float stem = shape.stem(0);
    const float stern = shape.stern(0);
    const float deck =
        std::min({shape.top(-2 * hull.scale.x), shape.top(0), shape.top(2 * hull.scale.x), shape.mainRail()});
    const glm::dvec3 bowEye = eyeAt(shape, std::lerp(stern, stem, 0.85F), 0.1F);
    return {.model = std::move(model),
            .hull = hull,
            // A small boat needs the sea around it in the picture, and a long ship is low for its length.
            .size = std::pow(size, 0.85),
            .agility = 1 / along,
            .windage = glm::smoothstep(0.35, 0.7, height / box.x),
            .sprayScale = std::min(std::pow(std::min(along, across), 0.75), 2.2),
            .pitchSample = {10 * along, 0},
            .rollSample = {0, -4 * across},
            .bowSample = stem,
            .bowSplash = stem + 1.5 * std::min(along, 1.0),
            .bowWaveLength = 4.5F * std::min(hull.scale.x, hull.scale.z),
            .bulwarkHeight = shape.mainRail() - deck,
            .hasDeck = deck > 0.4F * shape.mainRail() && box.x > 8,
            .helmEye = eyeAt(shape, std::lerp(stern, stem, 0.17F), -0.2F),
            .archerEye = bowEye,
            .archerFeet = bowEye,
            .muzzleHeight = 0,
            .lantern = {stern, height, 0},
            .centre = centre,
            .radius = static_cast<float>(1.03 * radius),
            .keepOutCentre = {0, height / 4, 0},
            .keepOutRadii = glm::dvec3(0.7 * box.x, height, 0.85 * box.z) + 0.5,
            .pivot = {0, 0.38 * height, 0},
            .creatureClearance = glm::dvec2(hull.halfLength(), hull.halfBeam()) * 1.15 + 2.5,
            .reflectionHeight = static_cast<float>(centre.y),
            .reflectionRadius = static_cast<float>(1.4 * radius + 3),
            .creakPoints = {{{0, deck, 0}, {-7 * along, deck, 2 * across}, {7 * along, deck, -2 * across}}},
            .aftSoundSample = -6 * along,
            .silhouette = {outlineOf(hull)}};
}

}  // namespace

const Vessel& galleon() {
    static const Vessel vessel = {
        .hull = {},
        .pitchSample = {10, 0},
        .rollSample = {0, -4},
        .bowSample = 12,
        .bowSplash = 13.5,
        .bowWaveLength = 4.5F,
        .bulwarkHeight = 1,
        .helmEye = {-8.4, 6.85, -1.5},
        .archerEye = {9.6, 5.45, 0.85},
        .archerFeet = {9.6, 3.72, 0.85},
        .muzzleHeight = 1.45,
        .lantern = {-12.9, 7.75, 0},
        .centre = {3, 10, 0},
        .radius = 19,
        .keepOutCentre = {2.5, 5, 0},
        .keepOutRadii = {21, 23, 10.5},
        .pivot = {1, 8.5, 0},
        .creatureClearance = {17, 7.5},
        .reflectionHeight = 10,
        .reflectionRadius = 30,
        // At the mainmast, the mizzen and the foremast.
        .creakPoints = {{{-0.3F, 4, 0}, {-7.2F, 6, 2}, {6.9F, 3, -2}}},
        .aftSoundSample = -6,
        .silhouette = {{{-12.5, 6}, {-6, 5.5}, {-6, 3}, {8, 3.3}, {14, 5}, {10, -3}, {-10.5, -3}},
                       {{-4, 6.5}, {3, 6}, {2, 21}, {-2, 21}},
                       {{4.5, 6}, {16, 6.5}, {5, 18}}},
    };
    return vessel;
}

Vessel vesselOf(const Preset& preset) {
    if (!preset.modelLink.loaded) return galleon();
    return vesselOf(
        std::make_shared<const PlacedModel>(placeModel(preset.modelLink.loaded, preset.ship.length, preset.ship.turn)));
}

bool hasSameVessel(const Preset& one, const Preset& other) {
    return one.modelLink.loaded == other.modelLink.loaded && one.ship.length == other.ship.length &&
           one.ship.turn == other.ship.turn;
}

}  // namespace storm
