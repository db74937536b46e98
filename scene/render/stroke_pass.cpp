#include "scene/render/stroke_pass.h"

namespace storm {

StrokePass::StrokePass(const ShipModel& ship) {
    constexpr glm::vec4 tarredHemp = {0.05F, 0.038F, 0.026F, 1};
    std::vector<Stroke> ropes;
    for (const Rope& rope : ship.ropes) ropes.push_back({rope.from, rope.to, rope.radius, tarredHemp});
    rigging_.upload(ropes);
}

void StrokePass::draw(const Take& take) {
    strokeLightning(strokes_, take.frame);
    strokeVolley(strokes_, take.frame);
    drawLoose(take.painter);
    drawRigging(take, take.scene.viewProjection);
}

void StrokePass::drawRigging(const Take& take, const glm::mat4& projection) {
    if (!take.frame.preset->ship.visible) return;
    riggingProgram_.use();
    riggingProgram_.set("projection", projection);
    rigging_.draw(take.painter);
}

void StrokePass::drawReticle(const Take& take) {
    glDisable(GL_DEPTH_TEST);
    strokeReticle(strokes_, take.frame);
    drawLoose(take.painter);
}

void StrokePass::drawLoose(Painter& painter) {
    if (strokes_.empty()) return;
    loose_.upload(strokes_);
    looseProgram_.use();
    loose_.draw(painter);
    strokes_.clear();
}

}  // namespace storm
