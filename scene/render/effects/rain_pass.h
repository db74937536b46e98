#pragma once

#include "scene/render/gl/program.h"
#include "scene/render/pass_context.h"

namespace storm {

/// Draws the streaks of rain around the camera. The vertex shader places each one.
class RainPass {
public:
    void startPrograms();
    void draw(const PassContext& context);

private:
    gl::Program program_{"effects/rain.vert", "effects/rain.frag"};
};

}  // namespace storm
