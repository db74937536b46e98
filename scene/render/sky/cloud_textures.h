#pragma once

#include <glm/vec4.hpp>

#include "scene/render/gl/gl.h"
#include "scene/render/gl/program.h"

namespace storm {

/// What CloudVolume gives to the other passes.
struct CloudTextures {
    /// The density of the clouds and the light within them.
    gl::SampledTexture volume;
    /// The lowest layer of that, which shadows the world below.
    gl::SampledTexture base;
    /// 3D noise for detail that is finer than the volume.
    gl::SampledTexture billows;
};

/// The clouds as the camera sees them, which CloudPass gives to BackdropPass.
struct CloudImage {
    gl::SampledTexture texture;
    /// Its corner and its size, as fractions of the viewport.
    glm::vec4 viewportRect = {};
};

/// Sets the uniforms of `sky/volume.glsl`.
inline void bindCloudVolume(gl::ActiveProgram& program, const CloudTextures& clouds) {
    program.setTexture("cloudVolume", clouds.volume);
    program.setTexture("cloudBaseLayer", clouds.base);
}

}  // namespace storm
