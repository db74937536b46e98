#include "scene/render/spray_pass.h"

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

void SprayPass::prepare(const Frame& frame, const SceneBlock& scene) {
    throwSpray(puffs_, frame, Frustum(scene.viewProjection));
    batch_.upload(puffs_);
}

void SprayPass::drawSpray(Painter& painter, Quality quality) {
    spray_[quality].use();
    sprite_.bind(spray_[quality], "sprayTexture", quality, 0);
    batch_.draw(painter);
}

void SprayPass::drawRain(Painter& painter, const Frame& frame, const SceneBlock& scene) {
    // Small boxes hold the near drops, and large ones the far. Each has a speed of its own.
    constexpr std::array<double, 6> boxSizes = {6, 11, 17, 25, 36, 50};
    constexpr std::array<double, 6> paces = {0.94, 1.08, 0.88, 1.12, 1.0, 1.04};
    const Preset& preset = *frame.preset;
    std::array<glm::vec3, 6> kinds = {};
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        const double perMetre = paces[i] / boxSizes[i];
        kinds[i] = {
            frame.clock.turns(rainDrift * preset.wind.speed * perMetre, rainDrift * preset.wind.offset * perMetre),
            frame.clock.turns(preset.rain.speed * perMetre, preset.rain.offset * perMetre), boxSizes[i]};
    }
    rain_.use();
    rain_.set("seed", preset.seed);
    rain_.set("kinds", kinds);
    rain_.set("velocity", glm::vec2(rainDrift * preset.wind.speed, preset.rain.speed));
    rain_.set("gustAngle", frame.clock.angle(1.9));
    gl::drawAdded();
    forEachSector(scene, [&](const Sector& sector) {
        rain_.set("sectorAxis", sector.axis);
        rain_.set("sectorSides", sector.sides);
        painter.drawLooseTriangles(static_cast<std::size_t>(preset.rain.count));
    });
    gl::drawBlended();
}

}  // namespace storm
