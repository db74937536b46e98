#include "scene/render/stroke_pass.h"

namespace storm {

StrokePass::StrokePass(const ShipModel& ship) {
    constexpr glm::vec4 tarredHemp = {0.05F, 0.038F, 0.026F, 1};
    std::vector<Stroke> ropes;
    for (const Rope& rope : ship.ropes) ropes.push_back({rope.from, rope.to, rope.radius, tarredHemp});
    rigging_.upload(ropes);
}

void StrokePass::draw(Painter& painter, const Frame& frame, const SceneBlock& scene) {
    strokeLightning(strokes_, frame);
    strokeVolley(strokes_, frame);
    drawLoose(painter);
    drawRigging(painter, frame, scene.viewProjection);
}

void StrokePass::drawRigging(Painter& painter, const Frame& frame, const glm::mat4& projection) {
    if (!frame.preset->ship.visible) return;
    riggingProgram_.use();
    riggingProgram_.set("projection", projection);
    rigging_.draw(painter);
}

void StrokePass::drawReticle(Painter& painter, const Frame& frame) {
    glDisable(GL_DEPTH_TEST);
    strokeReticle(strokes_, frame);
    drawLoose(painter);
}

void StrokePass::drawLoose(Painter& painter) {
    if (strokes_.empty()) return;
    loose_.upload(strokes_);
    looseProgram_.use();
    loose_.draw(painter);
    strokes_.clear();
}

}  // namespace storm
