#pragma once

#include <cmath>
#include <glm/glm.hpp>

/// The shaders' own rule for where crests break.
namespace storm::breaking {
using glm::clamp;
using glm::dot;
using glm::max;
using glm::min;
using glm::mix;
using glm::smoothstep;
using glm::vec2;
using glm::vec4;
using std::sqrt;
#define SHARED inline
#include "shaders/lib/breaking.glsl"
#undef SHARED
}  // namespace storm::breaking
