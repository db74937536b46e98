#pragma once

#include <glm/glm.hpp>

#include "scene/render/gl.h"
#include "scene/render/target.h"
#include "scene/sim/frame.h"

namespace storm {

struct SceneBlock {
    using mat4 = glm::mat4;
    using vec3 = glm::vec3;
    using vec4 = glm::vec4;
#include "shaders/lib/scene_block.glsl"
};

/// Works out camera, light and air for a picture.
SceneBlock describeScene(const Frame& frame, const Target& target);

/// Whether the water is smooth enough to mirror things sharply; or so rough that it shows no shapes at all.
inline bool isGlassy(const SceneBlock& scene) { return scene.ripples < 0.3F; }
inline bool isScattering(const SceneBlock& scene) { return scene.ripples >= 0.6F; }

/// The uniform block that all passes share.
class Uniforms {
public:
    void upload(const SceneBlock& scene);

private:
    gl::Buffer scene_;
};

}  // namespace storm
