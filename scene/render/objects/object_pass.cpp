#include "scene/render/objects/object_pass.h"

#include <algorithm>

#include "scene/render/gl/gl.h"
#include "scene/render/uniforms.h"

namespace storm {
namespace {

gl::Macros objectMacros(ObjectShading shading, bool isSkinned) {
    return {gl::macroIf(shading != ObjectShading::Vertex, "PER_PIXEL_SHADING"),
            gl::macroIf(shading == ObjectShading::PixelWithFineBumps, "FINE_BUMPS"), gl::macroIf(isSkinned, "SKINNED")};
}

Lod lodOnScreen(const PassContext& context, const SceneObject& object) {
    const bool isSmall = pixelsPerMetreAt(context.scene, object.lodPoint) < context.quality.highLodPixelsPerMetre;
    return isSmall ? Lod::Low : Lod::High;
}

void drawLitObject(DrawSubmitter& submitter, const gl::ActiveProgram& program, const SceneObject& object, Lod lod) {
    const MeshBuffers* mesh = object.mesh.at(lod);
    if (mesh == nullptr) return;
    setPoseUniforms(program, object);
    program.set("canvasColor", object.material.canvasColor);
    setWetnessUniforms(program, object.material);
    program.set("runoff", object.material.runoff);
    mesh->draw(submitter);
}

}  // namespace

ObjectPass::ObjectPass(std::span<const MipChain> patterns) : patterns_(patterns) {}

void ObjectPass::startPrograms(const QualitySettings& quality) {
    for (const bool isSkinned : {false, true}) program_.start(objectMacros(quality.objectShading, isSkinned));
    program_.start(objectMacros(quality.reflectionShading, false));
}

void ObjectPass::draw(const PassContext& context, const Inputs& inputs) {
    gl::setRenderState(gl::RenderState::Opaque);
    // Both variants are used even with no objects, so that the first creature does not wait for its shader.
    for (const bool isSkinned : {false, true}) {
        const gl::ActiveProgram program =
            useProgram(context, inputs, context.scene.viewProjection, context.quality.objectShading, isSkinned);
        for (const SceneObject& object : inputs.objects) {
            if (object.isSkinned == isSkinned)
                drawLitObject(context.submitter, program, object, lodOnScreen(context, object));
        }
    }
}

void ObjectPass::drawReflected(const PassContext& context, const Inputs& inputs, const glm::mat4& viewProjection) {
    gl::setRenderState(gl::RenderState::Opaque);
    for (const bool isSkinned : {false, true}) {
        const auto isWanted = [&](const SceneObject& object) {
            return object.isReflected && object.isSkinned == isSkinned;
        };
        if (std::ranges::none_of(inputs.objects, isWanted)) continue;
        const gl::ActiveProgram program =
            useProgram(context, inputs, viewProjection, context.quality.reflectionShading, isSkinned);
        for (const SceneObject& object : inputs.objects) {
            if (isWanted(object)) drawLitObject(context.submitter, program, object, context.quality.reflectionLod);
        }
    }
}

gl::ActiveProgram ObjectPass::useProgram(const PassContext& context, const Inputs& inputs,
                                         const glm::mat4& viewProjection, ObjectShading shading, bool isSkinned) {
    gl::ActiveProgram program =
        program_.use(gl::keepingNaNIf(context.settings.keepsNaN, objectMacros(shading, isSkinned)));
    program.set("projection", viewProjection);

    if (shading != ObjectShading::Vertex) {
        program.setTexture("occlusion", inputs.occlusion.texture);
        program.set("occlusionBounds", inputs.occlusion.bounds);
    }
    bindShadowMap(program, inputs.shadowMap);
    bindCloudVolume(program, inputs.clouds);
    patterns_.bind(program, "patterns", context.quality);
    return program;
}

}  // namespace storm
