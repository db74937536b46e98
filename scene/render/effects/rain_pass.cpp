#include "scene/render/effects/rain_pass.h"

#include <array>
#include <cstddef>
#include <glm/glm.hpp>
#include <vector>

#include "scene/base/bearing.h"
#include "scene/preset/drift.h"
#include "scene/render/gl/gl.h"
#include "scene/sim/phases.h"

namespace storm {
namespace {

/// A part of the view that is narrow enough for one box of drops to fill.
struct RainSector {
    glm::vec3 axis = {};
    /// The inward normals of its left, bottom, right and top planes. At the edge of the view the normal is zero, since
    /// there is no neighbour to clip against.
    glm::mat4x3 sides = glm::mat4x3(0);
};

std::vector<RainSector> splitIntoRainSectors(const SceneBlock& scene, const RenderSettings& settings) {
    constexpr glm::vec2 maxSectorAngles = {0.72F, 0.8F};
    // They divide the whole picture, so that its tiles and slices show the same drops.
    const Crop crop = settings.inPicture();
    const glm::vec2 perPixel =
        (glm::vec2(scene.window.z, scene.window.w) - glm::vec2(scene.window)) / glm::vec2(settings.size);
    const glm::vec2 corner = glm::vec2(scene.window) - perPixel * glm::vec2(crop.origin);
    const glm::vec2 firstAngles = glm::atan(corner);
    const glm::vec2 viewAngles = glm::atan(corner + perPixel * glm::vec2(crop.pictureSize)) - firstAngles;
    const glm::ivec2 count = glm::max(glm::ceil(viewAngles / maxSectorAngles), 1.0F);
    const auto tangentsAt = [&](glm::vec2 gridPoint) {
        return glm::tan(firstAngles + viewAngles * gridPoint / glm::vec2(count));
    };

    std::vector<RainSector> sectors;
    for (int i = 0; i < count.x * count.y; ++i) {
        const glm::ivec2 cell = {i % count.x, i / count.x};
        const glm::vec2 centre = tangentsAt(glm::vec2(cell) + 0.5F);
        RainSector sector = {.axis = normalize(scene.forward + scene.right * centre.x + scene.up * centre.y)};
        for (int axis = 0; axis < 2; ++axis) {
            const glm::vec3 direction = axis == 0 ? scene.right : scene.up;
            if (cell[axis] > 0) sector.sides[axis] = direction - scene.forward * tangentsAt(cell)[axis];
            if (cell[axis] + 1 < count[axis])
                sector.sides[axis + 2] = scene.forward * tangentsAt(cell + 1)[axis] - direction;
        }
        sectors.push_back(sector);
    }
    return sectors;
}

}  // namespace

void RainPass::startPrograms() { program_.start(); }

void RainPass::draw(const PassContext& context) {
    const Preset& preset = context.preset;
    const Phases& phases = context.frame.phases;
    // The drops repeat in boxes of several sizes. Each box has its offset in xyz, and its side in w.
    std::array<glm::vec4, rainBoxes.size()> boxes = {};
    for (std::size_t i = 0; i < boxes.size(); ++i) boxes[i] = {phases.rain[i], rainBoxes[i]};
    const glm::dvec2 drift = -rainDrift * preset.wind.speed * towardBearing(preset.wind.direction);

    gl::setRenderState(gl::RenderState::Transparent);
    const gl::ActiveProgram program = program_.use();
    program.set("dropKinds", boxes);
    program.set("seed", preset.seed);
    program.set("velocity", glm::vec3(drift.x, -preset.rain.speed, drift.y));
    program.set("gustAngle", phases.rainGust);
    program.set("shipGust", phases.gust);
    for (const RainSector& sector : splitIntoRainSectors(context.scene, context.settings)) {
        program.set("sectorAxis", sector.axis);
        program.set("sectorSides", glm::mat4(sector.sides));
        context.submitter.drawTriangles(preset.rain.count);
    }
}

}  // namespace storm
