#pragma once

#include <glm/glm.hpp>

#include "scene/render/gl.h"
#include "scene/sim/frame.h"

namespace storm {

struct SceneBlock {
    using mat4 = glm::mat4;
    using vec3 = glm::vec3;
#include "shaders/lib/scene_block.glsl"
};

/// Works out camera, light and air for a picture of this size.
SceneBlock describeScene(const Frame& frame, glm::ivec2 size);

/// The uniform blocks that all passes share.
class Uniforms {
public:
    void upload(const SceneBlock& scene);
    void upload(const Sea& sea);

private:
    gl::Buffer scene_;
    gl::Buffer waves_;
};

/// The size of the waves, in metres, for things that should scale with them.
double waveScale(const Preset& preset);

}  // namespace storm
