#include "scene/render/effects/spray_pass.h"

#include "scene/render/gl/gl.h"

namespace storm {

SprayPass::SprayPass(std::span<const Image> textures) : textures_(textures) {}

void SprayPass::startPrograms() {
    sheetProgram_.start();
    puffProgram_.start();
}

void SprayPass::prepare(const PassContext& context) {
    buildSheets(sheets_, context.frame, context.frustum);
    buildSpray(puffs_, context.frame, context.frustum);
}

void SprayPass::draw(const PassContext& context) {
    gl::setRenderState(gl::RenderState::Transparent);

    gl::ActiveProgram sheetProgram = sheetProgram_.use();
    textures_.bind(sheetProgram, "plumes", context.quality);
    sheetBatch_.uploadCorners(sheets_);
    sheetBatch_.draw(context.submitter);

    gl::ActiveProgram puffProgram = puffProgram_.use();
    textures_.bind(puffProgram, "plumes", context.quality);
    puffBatch_.uploadQuads(puffs_);
    puffBatch_.draw(context.submitter);
}

}  // namespace storm
