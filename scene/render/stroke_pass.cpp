#include "scene/render/stroke_pass.h"

#include "scene/render/cloud_volume.h"

namespace storm {

void StrokePass::reeve(std::span<const Rope> standing, std::span<const Rope> running) {
    constexpr glm::vec4 tarredHemp = {0.04F, 0.032F, 0.024F, 1};
    constexpr glm::vec4 bareHemp = {0.11F, 0.085F, 0.055F, 1};
    std::vector<Stroke> ropes;
    for (const Rope& rope : standing) ropes.push_back({rope.from, rope.to, rope.radius, tarredHemp});
    for (const Rope& rope : running) ropes.push_back({rope.from, rope.to, rope.radius, bareHemp});
    rigging_.upload(ropes);
}

void StrokePass::draw(const Take& take) {
    strokeLightning(strokes_, take.frame);
    take.clouds.bind(lightningProgram_.use());
    drawLoose(take.painter, lightningProgram_);
    strokeVolley(strokes_, take.frame);
    drawLoose(take.painter, looseProgram_);
    drawRigging(take, take.scene.viewProjection);
    strokeDrops(strokes_, take.frame, take.scene.pixelAngle);
    drawLoose(take.painter, dropProgram_);
}

void StrokePass::drawRigging(const Take& take, const glm::mat4& projection) {
    if (!take.frame.preset->ship.visible || !take.frame.preset->ship.rigging) return;
    riggingProgram_.use();
    riggingProgram_.set("projection", projection);
    rigging_.draw(take.painter);
}

void StrokePass::drawReticle(const Take& take) {
    glDisable(GL_DEPTH_TEST);
    strokeGrid(strokes_, take.frame);
    strokeReticle(strokes_, take.frame);
    drawLoose(take.painter, looseProgram_);
}

void StrokePass::drawLoose(Painter& painter, gl::Program& program) {
    if (strokes_.empty()) return;
    loose_.upload(strokes_);
    program.use();
    loose_.draw(painter);
    strokes_.clear();
}

}  // namespace storm
