#include "scene/render/effects/stroke_pass.h"

#include "scene/render/effects/crest_marks.h"
#include "scene/render/gl/gl.h"

namespace storm {

void StrokePass::startPrograms() {
    for (const std::string_view macro : {"", "LIGHTNING", "RIGGING", "WATER"}) program_.start({macro});
}

void StrokePass::draw(const PassContext& context, const CloudTextures& clouds, const StrokeBatch* rigging) {
    gl::setRenderState(gl::RenderState::Transparent);
    strokeLightning(strokes_, context.frame);
    flush(context, clouds, "LIGHTNING");
    strokeProjectiles(strokes_, context.frame);
    strokeCrestMarks(strokes_, context.frame);
    flush(context, clouds);
    drawRigging(context, rigging, context.scene.viewProjection);
    strokeDrops(strokes_, context.frame, context.scene.pixelAngle);
    flush(context, clouds, "WATER");
}

void StrokePass::drawRigging(const PassContext& context, const StrokeBatch* rigging, const glm::mat4& viewProjection) {
    gl::setRenderState(gl::RenderState::Transparent);
    const gl::ActiveProgram program = program_.use({"RIGGING"});
    program.set("projection", viewProjection);
    if (rigging != nullptr) rigging->draw(context.submitter);
}

void StrokePass::drawOverlay(const PassContext& context, const CloudTextures& clouds) {
    gl::setRenderState(gl::RenderState::Overlay);
    strokeGrid(strokes_, context.frame);
    strokeReticle(strokes_, context.frame);
    flush(context, clouds);
}

void StrokePass::flush(const PassContext& context, const CloudTextures& clouds, std::string_view macro) {
    // The variant is used even with no strokes, so that the first bolt does not wait for its shader.
    gl::ActiveProgram program = program_.use({macro});
    program.set("projection", context.scene.viewProjection);
    bindCloudVolume(program, clouds);
    batch_.uploadQuads(strokes_);
    batch_.draw(context.submitter);
    strokes_.clear();
}

}  // namespace storm
