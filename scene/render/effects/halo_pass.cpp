#include "scene/render/effects/halo_pass.h"

#include <algorithm>

#include "scene/render/effects/sight_line.h"
#include "scene/render/gl/gl.h"

namespace storm {
namespace {

constexpr float nearestDepth = -1;

/// In normalised device coordinates. A point that is nearer than the near plane, or behind the eye, counts as on it.
float depthOf(const SceneBlock& scene, glm::vec3 point) {
    const glm::vec4 clip = scene.viewProjection * glm::vec4(point, 1);
    return clip.z > -clip.w ? clip.z / clip.w : nearestDepth;
}

}  // namespace

void HaloPass::startPrograms() { program_.start(); }

void HaloPass::draw(const PassContext& context) {
    constexpr float radius = 4.5F;
    const SceneBlock& scene = context.scene;
    const glm::vec2 windowSize = glm::vec2(scene.window.z, scene.window.w) - glm::vec2(scene.window);
    const glm::vec2 halfSize = 2 * radius / windowSize / std::max(scene.orthoDistance, 1.0F);

    // It fades out before the eye is inside it.
    const double nearFade = glm::smoothstep(4.0F, 12.0F, distance(scene.eye, scene.lanternPosition));
    // The depth test alone would leave a glow above a crest that hides the lantern.
    const double visibility = glowVisibility(context.frame.sea, scene.eye, scene.lanternPosition);
    // Clear air, rain and fog each scatter some light. The numbers are tuned by eye.
    const double scattering = 0.002 + 0.004 * scene.rainfall + std::min(0.6 * scene.fogDensity, 0.012);
    const float depth = depthOf(scene, scene.lanternPosition - radius * scene.forward);
    drawBillboard(context.submitter, scene.viewProjection, halfSize, depth, nearFade * visibility * scattering);
}

void HaloPass::drawReflected(const PassContext& context, const glm::mat4& viewProjection) {
    constexpr glm::vec2 glintHalfSize = {0.11F, 0.25F};
    constexpr double glintStrength = 0.1;
    drawBillboard(context.submitter, viewProjection, glintHalfSize, nearestDepth, glintStrength);
}

void HaloPass::drawBillboard(DrawSubmitter& submitter, const glm::mat4& viewProjection, glm::vec2 halfSize, float depth,
                             double strength) {
    gl::setRenderState(gl::RenderState::Transparent);
    const gl::ActiveProgram program = program_.use();
    program.set("projection", viewProjection);
    program.set("extent", halfSize);
    program.set("depth", depth);
    program.set("strength", strength);
    submitter.drawQuad();
}

}  // namespace storm
