#include "scene/render/objects/shadow_pass.h"

#include <algorithm>

#include "scene/render/uniforms.h"

namespace storm {
namespace {

/// Even at a low quality, a close view needs a map whose texels do not show.
int shadowMapSizeFor(const PassContext& context) {
    constexpr float closePixelsPerMetre = 40;
    constexpr int minCloseSize = 1024;
    const bool isClose = pixelsPerMetreAt(context.scene, context.frame.vessel->centre) > closePixelsPerMetre;
    return isClose ? std::max(context.quality.shadowMapSize, minCloseSize) : context.quality.shadowMapSize;
}

}  // namespace

ShadowPass::ShadowPass() { comparing_.set(GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE); }

ShadowMap ShadowPass::draw(const PassContext& context, std::span<const SceneObject> objects) {
    const int size = shadowMapSizeFor(context);
    target_.beginWithDepth(glm::ivec2(size));
    for (const SceneObject& object : objects) {
        const MeshBuffers* mesh = object.mesh.at(context.quality.shadowLod);
        if (!object.castsShadow || mesh == nullptr) continue;
        // With per-pixel shading, the vertex shader does no lighting.
        const gl::ActiveProgram program = program_.use("PER_PIXEL_SHADING", gl::macroIf(object.isSkinned, "SKINNED"));
        program.set("projection", context.scene.shadowProjection);
        setPoseUniforms(program, object);
        mesh->draw(context.submitter);
    }
    return {.depth = gl::withSampler(target_.texture(), comparing_), .size = size};
}

}  // namespace storm
