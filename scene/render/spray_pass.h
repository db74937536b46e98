#pragma once

#include "scene/model/spray.h"
#include "scene/render/quad_batch.h"
#include "scene/render/tiling.h"
#include "scene/render/uniforms.h"

namespace storm {

/// Spindrift and splashes.
class SprayPass {
public:
    explicit SprayPass(std::span<const Image> sprite) : sprite_(sprite) {}

    void gather(const Take& take) { throwSpray(puffs_, take.frame, Frustum(take.scene.viewProjection)); }

    void draw(const Take& take) {
        batch_.upload(puffs_);
        sprite_.bind(program_.use(), "plumes", take.target.detail);
        batch_.draw(take.painter);
    }

private:
    gl::Program program_{"air/spray.vert", "air/spray.frag"};
    Tiling sprite_;
    Puffs puffs_;
    QuadBatch<Puff> batch_{{4, 4, 3, 3}, Puffs::capacity};
};

}  // namespace storm
