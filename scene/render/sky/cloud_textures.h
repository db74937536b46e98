#pragma once

#include <glm/mat3x3.hpp>

#include "scene/render/gl/gl.h"
#include "scene/render/gl/program.h"

namespace storm {

/// The textures of a CloudVolume.
struct CloudTextures {
    /// The density of the clouds and the light within them.
    gl::SampledTexture volume;
    /// The lowest layer of that, which shadows the world below.
    gl::SampledTexture base;
    /// 3D noise for detail that is finer than the volume.
    gl::SampledTexture billows;
};

/// The sky as the camera sees it.
struct SkyView {
    const gl::Texture* image = nullptr;
    /// From a direction in the world to homogeneous coordinates in that image.
    glm::mat3 toImage = glm::mat3(1);
};

/// What the sky gives to the other passes.
struct SkyTextures {
    CloudTextures clouds;
    /// The whole sky, for the sea to reflect.
    const gl::Texture* map = nullptr;
    SkyView view;
    /// In a moving window, the view fades in over the one before it, which still has this weight.
    SkyView fading = {};
    double fadingWeight = 0;
};

/// Sets the uniforms of `sky/volume.glsl`.
inline void bindCloudVolume(gl::ActiveProgram& program, const CloudTextures& clouds) {
    program.setTexture("cloudVolume", clouds.volume);
    program.setTexture("cloudBaseLayer", clouds.base);
}

}  // namespace storm
