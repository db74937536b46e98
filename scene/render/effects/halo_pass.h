#pragma once

#include <glm/glm.hpp>

#include "scene/render/gl/draw_submitter.h"
#include "scene/render/gl/program.h"
#include "scene/render/pass_context.h"

namespace storm {

/// Draws the glow of the air around the lantern, as a billboard with no depth test, so that the hull does not cut it.
class HaloPass {
public:
    void startPrograms();
    void draw(const PassContext& context);
    /// In the ship's reflection, it is the glint of the lantern on the water.
    void drawReflected(const PassContext& context, const glm::mat4& viewProjection);

private:
    /// `halfSize` is in clip space.
    void drawBillboard(DrawSubmitter& submitter, const glm::mat4& viewProjection, glm::vec2 halfSize, double strength);

    gl::Program program_{"objects/halo.vert", "objects/halo.frag"};
};

}  // namespace storm
