#include "scene/render/spray_pass.h"

#include "scene/params/motion.h"

namespace storm {

void SprayPass::prepare(const Frame& frame, const SceneBlock& scene) {
    throwSpray(puffs_, frame, Frustum(scene.viewProjection));
    batch_.upload(puffs_);
}

void SprayPass::drawSpray(Painter& painter, Quality quality) {
    spray_[quality].use();
    sprite_.bind(spray_[quality], "sprayTexture", quality, 0);
    batch_.draw(painter);
}

void SprayPass::drawRain(Painter& painter, const Frame& frame) {
    // Small boxes hold the near drops, and large ones the far. Each has a speed of its own.
    constexpr std::array<double, 6> boxSizes = {6, 11, 17, 25, 36, 50};
    constexpr std::array<double, 6> paces = {0.94, 1.08, 0.88, 1.12, 1.0, 1.04};
    const Preset& preset = *frame.preset;
    std::array<glm::vec3, 6> kinds = {};
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        const double perMetre = paces[i] / boxSizes[i];
        kinds[i] = {
            frame.clock.turns(rainDrift * preset.wind.speed * perMetre, rainDrift * preset.wind.offset * perMetre),
            frame.clock.turns(preset.rain.speed * perMetre, preset.rain.offset * perMetre), boxSizes[i]};
    }
    rain_.use();
    rain_.set("seed", preset.seed);
    rain_.set("kinds", kinds);
    rain_.set("velocity", glm::vec2(rainDrift * preset.wind.speed, preset.rain.speed));
    rain_.set("gustAngle", frame.clock.angle(1.9));
    gl::drawAdded();
    painter.drawLooseTriangles(static_cast<std::size_t>(preset.rain.count));
    gl::drawBlended();
}

}  // namespace storm
