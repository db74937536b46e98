#pragma once

#include "scene/render/sky/cloud_volume.h"

namespace storm {

/// Clouds are dear and soft, so they get pictures of their own: one as the eye sees them, and one for the sea to
/// mirror.
class SkyPass {
public:
    void drawMap(const PassContext& context) {
        map_.begin(glm::ivec2(context.quality.skyMapSide * mirrorSharpness(context.scene)));
        useClouds(context, "SKY_MAP");
        context.stats.fillViewport();
        if (context.quality.filtersFinely) map_.makeMipmaps();
    }

    void drawClouds(const PassContext& context) {
        constexpr int filterReach = 3;
        const Crop crop = context.target.inPicture();
        const double scale =
            std::min<double>(context.quality.cloudScale, 1.0 * context.quality.maxCloudRows / crop.pictureSize.y);
        // All bands and tiles of a picture share one grid of texels, so that they join.
        const glm::dvec2 origin = crop.origin;
        const glm::dvec2 size = context.target.size;
        const glm::dvec2 first = floor(origin * scale);
        view_.begin(ceil((origin + size) * scale) - first);
        span_ = {(first / scale - origin) / size, glm::dvec2(view_.size()) / scale / size};
        useClouds(context, "");
        clouds_.set("span", span_);
        clouds_.set("firstTexel", glm::vec2(first));
        fillAboveTheSea(context, view_.size(), filterReach);
    }

    /// Puts the clouds behind all that has been drawn.
    void draw(const PassContext& context) {
        backdrop_.use(context.preset.sun.moon || context.preset.sky.stars > 0 ? "NIGHT" : "",
                      context.target.hdriPixelAngle > 0 ? "HDRI" : "");
        backdrop_.set("hdriPixelAngle", context.target.hdriPixelAngle);
        backdrop_.set("clouds", view_.texture(), linear_);
        backdrop_.set("span", span_);
        backdrop_.set("drawnAt", span_);
        backdrop_.set("stars", context.preset.sky.stars);
        backdrop_.set("moon", context.preset.sun.moon ? 1.0 : 0.0);
        context.clouds.bindBillows(backdrop_);
        fillAboveTheSea(context, context.target.size, 0);
    }

    [[nodiscard]] const gl::Texture& map() const { return map_.texture(); }

private:
    void useClouds(const PassContext& context, std::string_view projection) {
        clouds_.use(projection, context.quality.shadesEachPixel ? "BILLOWS_AT_EACH_STEP" : "");
        context.clouds.bind(clouds_);
        context.clouds.bindBillows(clouds_);
        clouds_.set("drawnAt", glm::vec4(0, 0, 1, 1));
        clouds_.set("billowDrift", context.frame.phases.billows);
        clouds_.set("billowTile", billowTile);
        clouds_.set("cloudSteps", context.quality.cloudSteps);
        clouds_.set("airSteps", context.quality.airSteps);
        clouds_.set("strike", toWind(context.scene, context.frame.flash.foot));
        clouds_.set("keepsNaN", context.target.keepsNaN ? 1 : 0);
        clouds_.set("sunDisc", context.preset.sun.moon ? 0.0 : 1.0);
    }

    /// Leaves out the rows in which every ray meets the sea, but for `margin` of them.
    static void fillAboveTheSea(const PassContext& context, glm::ivec2 size, int margin) {
        const SceneBlock& scene = context.scene;
        const glm::vec2 low = scene.window;
        const glm::vec2 high = {scene.window.z, scene.window.w};
        const glm::vec2 widest = max(abs(low), abs(high));
        const float dip = (std::max(scene.eye.y, 0.0F) + 6 * scene.waveScale) / (0.9F * scene.seaRadius);
        const float lift = scene.forward.y + std::abs(scene.right.y) * widest.x + dip * length(glm::vec3(widest, 1));
        const float hidden =
            scene.up.y > 1e-3F ? glm::clamp((-lift / scene.up.y - low.y) / (high.y - low.y), 0.0F, 1.0F) : 0;
        glEnable(GL_SCISSOR_TEST);
        glScissor(0, static_cast<GLint>(hidden * static_cast<float>(size.y)) - margin, size.x, size.y + margin);
        context.stats.fillViewport();
        glDisable(GL_SCISSOR_TEST);
    }

    gl::Program clouds_{"sky/view.vert", "sky/clouds.frag"};
    gl::Program backdrop_{"sky/view.vert", "sky/backdrop.frag"};
    gl::Sampler linear_{GL_LINEAR};
    gl::RenderTarget map_;
    gl::RenderTarget view_;
    /// Where that lies in the viewport, as a corner and a size.
    glm::vec4 span_ = {};
};

}  // namespace storm
