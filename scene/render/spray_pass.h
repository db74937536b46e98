#pragma once

#include "scene/model/spray.h"
#include "scene/render/quad_batch.h"
#include "scene/render/tiling.h"
#include "scene/render/uniforms.h"

namespace storm {

/// Water in the air: spindrift, splashes and rain.
class SprayPass {
public:
    explicit SprayPass(std::shared_future<std::vector<Image>> sprite) : sprite_(std::move(sprite)) {}

    void prepare(const Frame& frame, const SceneBlock& scene);
    void drawSpray(Painter& painter, Quality quality);
    void drawRain(Painter& painter, const Frame& frame, const SceneBlock& scene);

private:
    TilingProgram spray_{"spray.vert", "spray.frag"};
    gl::Program rain_{"rain.vert", "rain.frag"};
    Tiling sprite_;
    Puffs puffs_;
    QuadBatch<Puff> batch_{{4, 4, 2, 3}, Puffs::capacity};
};

}  // namespace storm
