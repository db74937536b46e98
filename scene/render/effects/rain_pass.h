#pragma once

#include "scene/base/bearing.h"
#include "scene/preset/drift.h"
#include "scene/render/pass_context.h"

namespace storm {

/// The streaks around the camera.
class RainPass {
public:
    void draw(const PassContext& context) {
        std::array<glm::vec4, rainBoxes.size()> kinds = {};
        for (std::size_t i = 0; i < kinds.size(); ++i) kinds[i] = {context.frame.phases.rain[i], rainBoxes[i]};
        const glm::dvec2 drift = -rainDrift * context.preset.wind.speed * towardBearing(context.preset.wind.direction);
        program_.use().set("kinds", kinds);
        program_.set("seed", context.preset.seed);
        program_.set("velocity", glm::vec3(drift.x, -context.preset.rain.speed, drift.y));
        program_.set("gustAngle", context.frame.phases.rainGust);
        program_.set("squall", context.frame.phases.gust);
        drawSectors(context.stats, context.scene, context.preset.rain.count);
    }

private:
    /// Draws the drops once for each part of the view that is narrow enough for one box of them to fill.
    void drawSectors(DrawStats& stats, const SceneBlock& scene, int drops) const {
        constexpr glm::vec2 widest = {0.72F, 0.8F};
        const glm::vec2 low = glm::atan(glm::vec2(scene.window));
        const glm::vec2 span = glm::atan(glm::vec2(scene.window.z, scene.window.w)) - low;
        const glm::ivec2 count = glm::max(glm::ceil(span / widest), 1.0F);
        const auto slopesAt = [&](glm::vec2 place) { return glm::tan(low + span * place / glm::vec2(count)); };
        for (int i = 0; i < count.x * count.y; ++i) {
            const glm::ivec2 at = {i % count.x, i / count.x};
            const glm::vec2 middle = slopesAt(glm::vec2(at) + 0.5F);
            // At the edge of the view, where a sector has no neighbour, its side is zero.
            glm::mat4x3 sides(0);
            for (int axis = 0; axis < 2; ++axis) {
                const glm::vec3 along = axis == 0 ? scene.right : scene.up;
                if (at[axis] > 0) sides[axis] = along - scene.forward * slopesAt(at)[axis];
                if (at[axis] + 1 < count[axis]) sides[axis + 2] = scene.forward * slopesAt(at + 1)[axis] - along;
            }
            program_.set("sectorAxis", normalize(scene.forward + scene.right * middle.x + scene.up * middle.y));
            program_.set("sectorSides", glm::mat4(sides));
            stats.drawLoose(drops);
        }
    }

    gl::Program program_{"effects/rain.vert", "effects/rain.frag"};
};

}  // namespace storm
