#pragma once

#include "scene/render/program.h"
#include "scene/render/uniforms.h"

namespace storm {

/// The streaks around the camera.
class RainPass {
public:
    void draw(const Take& take);

private:
    gl::Program program_{"air/rain.vert", "air/rain.frag"};
};

}  // namespace storm
