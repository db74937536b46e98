#pragma once

#include <glm/glm.hpp>

#include "scene/render/gl/draw_submitter.h"
#include "scene/render/gl/program.h"
#include "scene/render/pass_context.h"

namespace storm {

/// Draws the glow of the air around the lantern, as a billboard. It has the depth of the glow's near side, so the stern
/// does not cut it, and whatever is in front of all of the glow hides it.
class HaloPass {
public:
    void startPrograms();
    void draw(const PassContext& context);
    /// In the ship's reflection, it is the glint of the lantern on the water.
    void drawReflected(const PassContext& context, const glm::mat4& viewProjection);

private:
    /// `halfSize` is in clip space, and `depth` from -1 to 1.
    void drawBillboard(DrawSubmitter& submitter, const glm::mat4& viewProjection, glm::vec2 halfSize, float depth,
                       double strength);

    gl::Program program_{"objects/halo.vert", "objects/halo.frag"};
};

}  // namespace storm
