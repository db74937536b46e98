#include "scene/render/sky_pass.h"

#include "scene/params/motion.h"

namespace storm {
namespace {

/// The share of the rows, from the bottom, in which every ray meets the sea.
float shareBelowSky(const SceneBlock& scene) {
    const glm::vec4& window = scene.window;
    const float widest = std::max(std::abs(window.x), std::abs(window.z));
    const float tallest = std::max(std::abs(window.y), std::abs(window.w));
    const float dip = (std::max(scene.eye.y, 0.0F) + 6 * scene.waveScale) / (0.9F * scene.seaRadius);
    const float lift = scene.forward.y + std::abs(scene.right.y) * widest + dip * std::hypot(1.0F, widest, tallest);
    return scene.up.y > 1e-3F ? glm::clamp((-lift / scene.up.y - window.y) / (window.w - window.y), 0.0F, 1.0F) : 0;
}

/// Draws only where the sky can be, and `margin` rows below.
template <class Draw>
void aboveTheSea(const SceneBlock& scene, glm::ivec2 size, int margin, Draw draw) {
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, static_cast<GLint>(shareBelowSky(scene) * static_cast<float>(size.y)) - margin, size.x,
              size.y + margin);
    draw();
    glDisable(GL_SCISSOR_TEST);
}

}  // namespace

SkyPass::SkyPass(const Tile<glm::vec4>& clouds) {
    glBindTexture(GL_TEXTURE_2D, thickness_.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA16F, clouds.side, clouds.side, 0, GL_RGBA, GL_FLOAT, clouds.values.data());
}

void SkyPass::drawMap(const Take& take) {
    map_.begin(glm::ivec2(take.target.detail.skyMapSide * mirrorSharpness(take.scene)));
    paintClouds(take, true);
}

void SkyPass::drawClouds(const Take& take) {
    const Detail& detail = take.target.detail;
    const double scale =
        std::min<double>(detail.cloudScale, 1.0 * detail.mostCloudRows / take.target.inPicture().pictureSize.y);
    view_.begin(ceil(glm::dvec2(take.target.size) * scale));
    constexpr int filterReach = 2;
    aboveTheSea(take.scene, view_.size(), filterReach, [&] { paintClouds(take, false); });
}

void SkyPass::draw(const Take& take) {
    backdrop_.use().set("clouds", view_.texture(), linear_);
    aboveTheSea(take.scene, take.target.size, 0, [&] { take.painter.fillViewport(); });
}

void SkyPass::paintClouds(const Take& take, bool isMap) {
    const Preset& preset = *take.frame.preset;
    gl::Program& program = clouds_.use(isMap);
    program.set("thicknessMap", thickness_, tiled_);
    program.set("drifts", take.frame.phases.clouds);
    program.set("rainWay", glm::vec2(normalize(glm::dvec2(rainDrift * preset.wind.speed, -preset.rain.speed))));
    program.set("rainFallen", take.frame.phases.showerFall);
    take.painter.fillViewport();
}

}  // namespace storm
