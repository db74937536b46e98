#pragma once

#include "scene/render/gl/gl.h"
#include "scene/render/render_settings.h"
#include "scene/sim/frame.h"

namespace storm {

struct SceneBlock {
    using mat4 = glm::mat4;
    using vec2 = glm::vec2;
    using vec3 = glm::vec3;
    using vec4 = glm::vec4;
#include "shaders/lib/scene_block.glsl"
};

/// Works out camera, light and air for a picture, which is moved by `jitter` pixels.
SceneBlock describeScene(const Frame& frame, const RenderSettings& target, glm::dvec2 jitter = {});

/// Makes it the uniform block that all passes read.
void uploadSceneBlock(const SceneBlock& scene, const gl::Buffer& buffer);

/// The metres from the base of the clouds to their highest tops.
inline double cloudDepthOf(double kind) { return std::lerp(900.0, 2800.0, kind); }

/// From the world to axes along the wind, up, and across the wind.
inline glm::vec3 toWind(const SceneBlock& scene, glm::vec3 v) {
    return {v.x * scene.downwind.x + v.z * scene.downwind.y, v.y, v.z * scene.downwind.x - v.x * scene.downwind.y};
}

/// How many times as sharply as rough water this sea mirrors things: 1, 2 or 4.
inline int mirrorSharpness(const SceneBlock& scene) { return scene.ripples < 0.3F ? 4 : scene.ripples < 0.6F ? 2 : 1; }

}  // namespace storm
