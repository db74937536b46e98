#include "scene/render/rain_pass.h"

#include "scene/params/motion.h"

namespace storm {
namespace {

/// A part of the view that is narrow enough for one box of rain to fill.
struct Sector {
    glm::vec3 axis;
    /// The inward normals of its sides. At the edge of the view, where it has no neighbour, one is zero.
    glm::mat4x3 sides;
};

template <class Draw>
void forEachSector(const SceneBlock& scene, Draw draw) {
    constexpr glm::vec2 widest = {0.72F, 0.8F};
    const glm::vec2 low = glm::atan(glm::vec2(scene.window));
    const glm::vec2 span = glm::atan(glm::vec2(scene.window.z, scene.window.w)) - low;
    const glm::ivec2 count = glm::max(glm::ceil(span / widest), 1.0F);
    const auto slopesAt = [&](glm::vec2 place) { return glm::tan(low + span * place / glm::vec2(count)); };
    for (int i = 0; i < count.x * count.y; ++i) {
        const glm::ivec2 at = {i % count.x, i / count.x};
        const glm::vec2 middle = slopesAt(glm::vec2(at) + 0.5F);
        Sector sector = {normalize(scene.forward + scene.right * middle.x + scene.up * middle.y), glm::mat4x3(0)};
        for (int axis = 0; axis < 2; ++axis) {
            const glm::vec3 along = axis == 0 ? scene.right : scene.up;
            if (at[axis] > 0) sector.sides[axis] = along - scene.forward * slopesAt(at)[axis];
            if (at[axis] + 1 < count[axis]) sector.sides[axis + 2] = scene.forward * slopesAt(at + 1)[axis] - along;
        }
        draw(sector);
    }
}

}  // namespace

void RainPass::draw(const Take& take) {
    const Preset& preset = *take.frame.preset;
    std::array<glm::vec4, rainBoxes.size()> kinds = {};
    for (std::size_t i = 0; i < kinds.size(); ++i) kinds[i] = {take.frame.phases.rain[i], rainBoxes[i]};
    const glm::dvec2 drift = -rainDrift * preset.wind.speed * towardBearing(preset.wind.direction);
    program_.use();
    program_.set("seed", preset.seed);
    program_.set("kinds", kinds);
    program_.set("velocity", glm::vec3(drift.x, -preset.rain.speed, drift.y));
    program_.set("gustAngle", take.frame.phases.rainGust);
    program_.set("squall", take.frame.phases.gust);
    forEachSector(take.scene, [&](const Sector& sector) {
        program_.set("sectorAxis", sector.axis);
        program_.set("sectorSides", sector.sides);
        take.painter.drawLooseTriangles(static_cast<std::size_t>(preset.rain.count));
    });
}

}  // namespace storm
