#include "scene/render/sky_pass.h"

#include "scene/params/random.h"

namespace storm {
namespace {

constexpr int mapSide = 160;

/// The height in the picture, from 0 to 1, below which every ray points down at the sea.
float lowestSky(const SceneBlock& scene) {
    constexpr float dip = 0.03F;
    const float lift = scene.forward.y + std::abs(scene.right.y) + dip * (1 + length(scene.right));
    return scene.up.y > 1e-3F ? glm::clamp(0.5F - 0.5F * lift / scene.up.y, 0.0F, 1.0F) : 0;
}

}  // namespace

SkyPass::SkyPass() {
    const Tile<glm::vec2> clouds = cloudTexture();
    gl::configure(clouds_, GL_LINEAR, GL_REPEAT);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RG16F, clouds.side, clouds.side, 0, GL_RG, GL_FLOAT, clouds.values.data());
}

void SkyPass::prepare(Painter& painter, const Frame& frame, const SceneBlock& scene, glm::ivec2 size) {
    map_.begin({mapSide, mapSide});
    paintClouds(painter, mapProgram_, frame);

    view_.begin((size + 1) / 2);
    const glm::vec4 fog = {scene.fogColor, 1};
    glClearBufferfv(GL_COLOR, 0, &fog.x);
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, static_cast<GLint>(lowestSky(scene) * static_cast<float>(view_.size().y)), size.x, size.y);
    paintClouds(painter, viewProgram_, frame);
    glDisable(GL_SCISSOR_TEST);
}

void SkyPass::draw(Painter& painter) {
    backdrop_.use();
    backdrop_.set("skyTexture", view_.texture());
    painter.fillViewport();
}

void SkyPass::paintClouds(Painter& painter, gl::Program& program, const Frame& frame) {
    const Preset& preset = *frame.preset;
    const Random random(preset.seed, Purpose::Weather);
    // `tile` is the run of wind, in metres, that carries a layer through its texture once.
    const auto drift = [&](double tile, int draw) {
        return glm::vec2(-frame.clock.turns(preset.wind.speed / tile, preset.wind.offset / tile + random.unit(draw)),
                         random.unit(draw + 1));
    };
    program.use();
    program.set("cloudTexture", clouds_);
    program.set("drift", drift(7000, 0));
    program.set("billowDrift", drift(9000, 2));
    program.set("showerDrift", drift(11000, 4));
    program.set("darkness", preset.sky.cloudDarkness);
    painter.fillViewport();
}

}  // namespace storm
