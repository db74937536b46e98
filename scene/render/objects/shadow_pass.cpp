#include "scene/render/objects/shadow_pass.h"

#include <algorithm>

#include "scene/render/uniforms.h"

namespace storm {
namespace {

/// A close view needs a larger map, or its texels would show.
int shadowMapSizeFor(const PassContext& context) {
    constexpr float closePixelsPerMetre = 40;
    constexpr int maxSize = 2048;
    const bool isClose = pixelsPerMetreAt(context.scene, context.frame.vessel->centre) > closePixelsPerMetre;
    return std::min(context.quality.shadowMapSize * (isClose ? 2 : 1), maxSize);
}

/// With per-pixel shading, the vertex shader does no lighting.
gl::Macros shadowMacros(bool isSkinned) { return {"PER_PIXEL_SHADING", gl::macroIf(isSkinned, "SKINNED")}; }

}  // namespace

ShadowPass::ShadowPass() { comparing_.set(GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE); }

void ShadowPass::startPrograms() { program_.start(shadowMacros(false)); }

ShadowMap ShadowPass::draw(const PassContext& context, std::span<const SceneObject> objects) {
    const int size = shadowMapSizeFor(context);
    target_.beginWithDepth(glm::ivec2(size));
    for (const SceneObject& object : objects) {
        const MeshBuffers* mesh = object.mesh.at(context.quality.shadowLod);
        if (!object.castsShadow || mesh == nullptr) continue;
        const gl::ActiveProgram program = program_.use(shadowMacros(object.isSkinned));
        program.set("projection", context.scene.shadowProjection);
        setPoseUniforms(program, object);
        mesh->draw(context.submitter);
    }
    return {.depth = gl::withSampler(target_.texture(), comparing_), .size = size};
}

}  // namespace storm
