#pragma once

#include "scene/render/gl.h"
#include "scene/sim/sea.h"

namespace storm {

/// Makes the terms the uniform block that shaders/sea/water.glsl reads.
void share(const Sea& sea, const gl::Buffer& buffer);

}  // namespace storm
