#include "scene/render/sky_pass.h"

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

void SkyPass::drawMap(const Take& take) {
    map_.begin(glm::ivec2(take.target.detail.skyMapSide * mirrorSharpness(take.scene)));
    paintClouds(take, mirrored_.use(take.target.detail.shadesEachPixel));
    if (!take.target.detail.filtersFinely) return;
    glBindTexture(GL_TEXTURE_2D, map_.texture().name());
    glGenerateMipmap(GL_TEXTURE_2D);
}

void SkyPass::drawClouds(const Take& take) {
    const Detail& detail = take.target.detail;
    const double scale =
        std::min<double>(detail.cloudScale, 1.0 * detail.mostCloudRows / take.target.inPicture().pictureSize.y);
    // All bands and tiles of a picture share one grid of texels, so that they join.
    const glm::dvec2 origin = take.target.inPicture().origin;
    const glm::dvec2 size = take.target.size;
    const glm::dvec2 first = floor(origin * scale);
    view_.begin(ceil((origin + size) * scale) - first);
    span_ = {(first / scale - origin) / size, glm::dvec2(view_.size()) / scale / size};
    gl::Program& program = seen_.use(detail.shadesEachPixel);
    program.set("span", span_);
    program.set("firstTexel", glm::vec2(first));
    constexpr int filterReach = 3;
    aboveTheSea(take.scene, view_.size(), filterReach, [&] { paintClouds(take, program); });
}

void SkyPass::draw(const Take& take) {
    const Preset& preset = *take.frame.preset;
    const bool isNight = preset.sun.moon || preset.sky.stars > 0;
    gl::Program& program = backdrop_.use(isNight);
    program.set("clouds", view_.texture(), linear_);
    program.set("span", span_);
    program.set("drawnAt", span_);
    program.set("stars", preset.sky.stars);
    program.set("moon", preset.sun.moon ? 1.0 : 0.0);
    take.clouds.bindBillows(program);
    aboveTheSea(take.scene, take.target.size, 0, [&] { take.painter.fillViewport(); });
}

void SkyPass::paintClouds(const Take& take, gl::Program& program) {
    const Frame& frame = take.frame;
    program.set("drawnAt", glm::vec4(0, 0, 1, 1));
    take.clouds.bind(program);
    take.clouds.bindBillows(program);
    program.set("billowDrift", frame.phases.billows);
    program.set("billowTile", billowTile);
    program.set("cloudSteps", take.target.detail.cloudSteps);
    program.set("airSteps", take.target.detail.airSteps);
    program.set("strike", toWind(take.scene, frame.flash.foot));
    program.set("sunDisc", frame.preset->sun.moon ? 0.0 : 1.0);
    take.painter.fillViewport();
}

}  // namespace storm
