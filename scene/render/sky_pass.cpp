#include "scene/render/sky_pass.h"

#include "scene/params/motion.h"
#include "scene/params/random.h"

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

}  // namespace

SkyPass::SkyPass(const Tile<glm::vec4>& clouds) {
    for (const auto& [texture, format] : {std::pair(&clouds_, GL_RGBA8), {&fineClouds_, GL_RGBA16F}}) {
        gl::configure(*texture, GL_LINEAR, GL_REPEAT);
        glTexImage2D(GL_TEXTURE_2D, 0, format, clouds.side, clouds.side, 0, GL_RGBA, GL_FLOAT, clouds.values.data());
    }
}

void SkyPass::drawMap(Painter& painter, const Frame& frame, const SceneBlock& scene, const Target& target) {
    // Only smooth water shows the clouds that it mirrors.
    const int side = isGlassy(scene) ? 320 : isScattering(scene) ? 80 : 160;
    map_.begin(glm::ivec2(side * (target.quality == Quality::High ? 3 : 1)), lightFormat(target.quality));
    setWeather(frame, target);
    paintClouds(painter, map_.size(), true);
}

void SkyPass::drawView(Painter& painter, const Frame& frame, const SceneBlock& scene, const Target& target) {
    const bool high = target.quality == Quality::High;
    const double rows = target.inPicture().pictureSize.y;
    // Its texture has no more detail than this many rows can show, so a large picture needs fewer than half its own.
    constexpr double ampleRows = 360;
    view_.begin(ceil(glm::dvec2(target.size) * (high ? 1 : glm::clamp(ampleRows / rows, 0.33, 0.5))),
                lightFormat(target.quality));
    setWeather(frame, target);
    floor_ = shareBelowSky(scene);
    const glm::ivec2 size = view_.size();
    constexpr int filterReach = 2;
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, static_cast<GLint>(floor_ * static_cast<float>(size.y)) - filterReach, size.x, size.y + filterReach);
    paintClouds(painter, size, false);
    glDisable(GL_SCISSOR_TEST);
}

void SkyPass::paintClouds(Painter& painter, glm::ivec2 size, bool isMap) {
    // Whole blocks of four pixels, which a software driver shades at once.
    const int side = 4 * std::max({(size.y + 51) / 52, size.x / 400, 2});
    const glm::ivec2 cells = (size + side - 1) / side;
    program_.set("columns", cells.x);
    program_.set("cellSize", static_cast<float>(side) / glm::vec2(size));
    program_.set("isMap", isMap ? 1 : 0);
    painter.drawQuads(static_cast<std::size_t>(cells.x) * static_cast<std::size_t>(cells.y));
}

void SkyPass::setWeather(const Frame& frame, const Target& target) {
    const bool isFine = target.quality == Quality::High || target.inPicture().pictureSize.y > 1200;
    program_.use();
    program_.set("cloudTexture", isFine ? fineClouds_ : clouds_);

    const Preset& preset = *frame.preset;
    const Random random(preset.seed, Purpose::Weather);
    // `tile` is the run of wind, in metres, that carries a layer through its texture once.
    const auto drift = [&](double tile, int draw) {
        const double rate = preset.wind.speed / tile;
        const double start = preset.wind.offset / tile + random.unit(draw);
        const double loop = frame.clock.loop;
        if (loop == 0 || rate * loop > 0.7) return glm::vec2(-frame.clock.turns(rate, start), random.unit(draw + 1));
        // To cross its texture within a short loop it would have to race, so it keeps its speed and goes round a
        // circle.
        const glm::dvec2 around = towardBearing(360 * frame.clock.turns(1 / loop, draw / 6.0)) * (rate * loop / tau);
        return glm::vec2(glm::dvec2(-frame.clock.turns(0, start), random.unit(draw + 1)) + around);
    };
    constexpr double rainTile = 45;
    program_.set("drifts", std::array{drift(12000, 0), drift(8000, 2), drift(5000, 4), drift(11000, 6)});
    program_.set("rain", glm::vec3(normalize(glm::dvec2(rainDrift * preset.wind.speed, -preset.rain.speed)),
                                   frame.clock.turns(preset.rain.speed / rainTile, preset.rain.offset / rainTile)));
}

}  // namespace storm
