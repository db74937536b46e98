#include "scene/render/stroke_pass.h"

namespace storm {

StrokePass::Batch::Batch() {
    corners.reserve(4 * Strokes::capacity);
    glBindVertexArray(vertexArray.name());
    glBindBuffer(GL_ARRAY_BUFFER, buffer.name());
    gl::layOut({3, 3, 1, 4});
}

void StrokePass::Batch::upload(std::span<const Stroke> strokes) {
    corners.clear();
    for (const Stroke& stroke : strokes) corners.insert(corners.end(), 4, stroke);
    gl::fill(GL_ARRAY_BUFFER, buffer, corners, GL_DYNAMIC_DRAW);
}

StrokePass::StrokePass(const ShipModel& ship) {
    constexpr glm::vec4 tarredHemp = {0.05F, 0.038F, 0.026F, 1};
    std::vector<Stroke> ropes;
    for (const Rope& rope : ship.ropes) ropes.push_back({rope.from, rope.to, rope.radius, tarredHemp});
    rigging_.upload(ropes);
}

void StrokePass::draw(Painter& painter, const Frame& frame) {
    strokeLightning(strokes_, frame);
    strokeVolley(strokes_, frame);
    drawLoose(painter);
    if (!frame.preset->ship.visible) return;
    riggingProgram_.use();
    painter.drawQuads(rigging_.corners.size() / 4, rigging_.vertexArray);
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
    painter.drawQuads(strokes_.size(), loose_.vertexArray);
    strokes_.clear();
}

}  // namespace storm
