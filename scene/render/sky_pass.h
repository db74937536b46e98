#pragma once

#include "scene/model/noise.h"
#include "scene/render/painter.h"
#include "scene/render/program.h"
#include "scene/render/uniforms.h"

namespace storm {

/// Clouds are dear and soft, so they get pictures of their own: one as the eye sees them, and one for the sea to
/// mirror.
class SkyPass {
public:
    explicit SkyPass(const Tile<glm::vec4>& clouds);

    void drawMap(Painter& painter, const Frame& frame, const SceneBlock& scene, const Target& target);
    void drawView(Painter& painter, const Frame& frame, const SceneBlock& scene, const Target& target);

    /// It is painted only above its floor, which runs from 0 at the bottom to 1 at the top.
    [[nodiscard]] const gl::Texture& view() const { return view_.texture(); }
    [[nodiscard]] float floor() const { return floor_; }
    [[nodiscard]] const gl::Texture& map() const { return map_.texture(); }

private:
    void setWeather(const Frame& frame, const Target& target);
    void paintClouds(Painter& painter, glm::ivec2 size, bool isMap);

    gl::Program program_{"clouds.vert", "clouds.frag"};
    /// Bytes are read twice as fast, but a large sky would show their steps.
    gl::Texture clouds_;
    gl::Texture fineClouds_;
    gl::Canvas view_;
    gl::Canvas map_;
    float floor_ = 0;
};

}  // namespace storm
