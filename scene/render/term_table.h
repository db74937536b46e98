#pragma once

#include "scene/render/gl.h"
#include "scene/sim/sea.h"

namespace storm {

/// Puts the terms into a texture, as shaders/lib/sea.glsl reads them. A loop reads a texture faster than uniforms.
void uploadTerms(const Sea& sea, const gl::Texture& table);

}  // namespace storm
