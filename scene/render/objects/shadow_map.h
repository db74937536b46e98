#pragma once

#include "scene/render/gl/gl.h"
#include "scene/render/gl/program.h"

namespace storm {

/// Depth as the sun sees it, with a sampler that compares.
struct ShadowMap {
    gl::SampledTexture depth;
    /// Its side in texels.
    int size = 1;
};

/// Sets the uniforms of `lib/shadow.glsl`.
inline void bindShadowMap(gl::ActiveProgram& program, const ShadowMap& shadowMap) {
    program.setTexture("shadowMap", shadowMap.depth);
    program.set("shadowTexel", 1.0 / shadowMap.size);
}

}  // namespace storm
