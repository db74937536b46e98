#include "scene/render/effects/spray_pass.h"

#include <algorithm>

#include "scene/assets/textures/spray_textures.h"
#include "scene/render/gl/gl.h"

namespace storm {
namespace {

/// Whether it is on the eye's side of the ship's centre line, and clear of the masts.
bool isInFrontOfShip(const Puff& puff, const Frame& frame) {
    const Hull& hull = frame.vessel->hull;
    const glm::vec2 offLine = {puff.centre.x - std::clamp(puff.centre.x, -hull.halfLength(), hull.halfLength()),
                               puff.centre.z};
    const glm::vec3 toEye = normalize(glm::vec3(frame.view.eye) - puff.centre);
    return dot(offLine, glm::vec2(toEye.x, toEye.z)) > 0.3F * hull.halfBeam();
}

}  // namespace

SprayPass::SprayPass(std::span<const MipChain> textures) : textures_(textures) {}

void SprayPass::startPrograms() {
    sheetProgram_.start();
    puffProgram_.start();
}

void SprayPass::prepare(const PassContext& context) {
    buildSheets(sheets_, context.frame, context.frustum);
    buildSpray(puffs_, context.frame, context.frustum);
    const auto inFront = std::stable_partition(puffs_.begin(), puffs_.end(),
                                               [&](const Puff& puff) { return !isInFrontOfShip(puff, context.frame); });
    behindRigging_ = static_cast<std::size_t>(inFront - puffs_.begin());
}

void SprayPass::drawBehindRigging(const PassContext& context, const CloudTextures& clouds) {
    drawPuffs(context, clouds, std::span(puffs_).first(behindRigging_));
}

void SprayPass::drawInFrontOfRigging(const PassContext& context, const CloudTextures& clouds) {
    gl::setRenderState(gl::RenderState::Transparent);
    gl::ActiveProgram program = sheetProgram_.use();
    textures_.bind(program, "plumes", context.quality);
    sheetBatch_.uploadCorners(sheets_);
    sheetBatch_.draw(context.submitter);
    drawPuffs(context, clouds, std::span(puffs_).subspan(behindRigging_));
}

void SprayPass::drawPuffs(const PassContext& context, const CloudTextures& clouds, std::span<const Puff> puffs) {
    gl::setRenderState(gl::RenderState::Transparent);
    gl::ActiveProgram program = puffProgram_.use();
    textures_.bind(program, "plumes", context.quality);
    bindCloudVolume(program, clouds);
    program.set("firstPlumeLayer", static_cast<float>(firstPlumeLayer));
    // A depth bias would show the froth beside an open boat through its thin side.
    program.set("maxBiasMetres", context.frame.vessel->hasDeck ? 1.2 : 0.0);
    puffBatch_.uploadQuads(puffs);
    puffBatch_.draw(context.submitter);
}

}  // namespace storm
