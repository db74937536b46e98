#pragma once

#include "scene/render/sky/cloud_volume.h"

namespace storm {

/// Clouds are dear and soft, so they get pictures of their own: one as the eye sees them, and one for the sea to
/// mirror.
class SkyPass {
public:
    void drawMap(const Take& take) {
        map_.begin(glm::ivec2(take.detail.skyMapSide * mirrorSharpness(take.scene)));
        useClouds(take, "SKY_MAP");
        take.painter.fillViewport();
        if (take.detail.filtersFinely) map_.makeMipmaps();
    }

    void drawClouds(const Take& take) {
        constexpr int filterReach = 3;
        const Crop crop = take.target.inPicture();
        const double scale =
            std::min<double>(take.detail.cloudScale, 1.0 * take.detail.mostCloudRows / crop.pictureSize.y);
        // All bands and tiles of a picture share one grid of texels, so that they join.
        const glm::dvec2 origin = crop.origin;
        const glm::dvec2 size = take.target.size;
        const glm::dvec2 first = floor(origin * scale);
        view_.begin(ceil((origin + size) * scale) - first);
        span_ = {(first / scale - origin) / size, glm::dvec2(view_.size()) / scale / size};
        useClouds(take, "");
        clouds_.set("span", span_);
        clouds_.set("firstTexel", glm::vec2(first));
        fillAboveTheSea(take, view_.size(), filterReach);
    }

    /// Puts the clouds behind all that has been drawn.
    void draw(const Take& take) {
        backdrop_.use(take.preset.sun.moon || take.preset.sky.stars > 0 ? "NIGHT" : "",
                      take.target.hdriPixelAngle > 0 ? "HDRI" : "");
        backdrop_.set("hdriPixelAngle", take.target.hdriPixelAngle);
        backdrop_.set("clouds", view_.texture(), linear_);
        backdrop_.set("span", span_);
        backdrop_.set("drawnAt", span_);
        backdrop_.set("stars", take.preset.sky.stars);
        backdrop_.set("moon", take.preset.sun.moon ? 1.0 : 0.0);
        take.clouds.bindBillows(backdrop_);
        fillAboveTheSea(take, take.target.size, 0);
    }

    [[nodiscard]] const gl::Texture& map() const { return map_.texture(); }

private:
    void useClouds(const Take& take, std::string_view projection) {
        clouds_.use(projection, take.detail.shadesEachPixel ? "BILLOWS_AT_EACH_STEP" : "");
        take.clouds.bind(clouds_);
        take.clouds.bindBillows(clouds_);
        clouds_.set("drawnAt", glm::vec4(0, 0, 1, 1));
        clouds_.set("billowDrift", take.frame.phases.billows);
        clouds_.set("billowTile", billowTile);
        clouds_.set("cloudSteps", take.detail.cloudSteps);
        clouds_.set("airSteps", take.detail.airSteps);
        clouds_.set("strike", toWind(take.scene, take.frame.flash.foot));
        clouds_.set("keepsNaN", take.target.keepsNaN ? 1 : 0);
        clouds_.set("sunDisc", take.preset.sun.moon ? 0.0 : 1.0);
    }

    /// Leaves out the rows in which every ray meets the sea, but for `margin` of them.
    static void fillAboveTheSea(const Take& take, glm::ivec2 size, int margin) {
        const SceneBlock& scene = take.scene;
        const glm::vec2 low = scene.window;
        const glm::vec2 high = {scene.window.z, scene.window.w};
        const glm::vec2 widest = max(abs(low), abs(high));
        const float dip = (std::max(scene.eye.y, 0.0F) + 6 * scene.waveScale) / (0.9F * scene.seaRadius);
        const float lift = scene.forward.y + std::abs(scene.right.y) * widest.x + dip * length(glm::vec3(widest, 1));
        const float hidden =
            scene.up.y > 1e-3F ? glm::clamp((-lift / scene.up.y - low.y) / (high.y - low.y), 0.0F, 1.0F) : 0;
        glEnable(GL_SCISSOR_TEST);
        glScissor(0, static_cast<GLint>(hidden * static_cast<float>(size.y)) - margin, size.x, size.y + margin);
        take.painter.fillViewport();
        glDisable(GL_SCISSOR_TEST);
    }

    gl::Program clouds_{"sky/view.vert", "sky/clouds.frag"};
    gl::Program backdrop_{"sky/view.vert", "sky/backdrop.frag"};
    gl::Sampler linear_{GL_LINEAR};
    gl::Canvas map_;
    gl::Canvas view_;
    /// Where that lies in the viewport, as a corner and a size.
    glm::vec4 span_ = {};
};

}  // namespace storm
