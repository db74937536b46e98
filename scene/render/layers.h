#pragma once

#include <glm/vec3.hpp>

#include "scene/render/gl.h"

namespace storm {

/// A scene in linear light, before its layers are put together.
struct Layers {
    /// All but the sky. Its alpha is how much of that it hides.
    const gl::Canvas& front;
    const gl::Texture& sky;
    /// Where the sky ends, from 0 at the bottom to 1 at the top. Below it every ray meets the sea.
    float skyFloor;
    /// What a pinhole between two planks shows down there.
    glm::vec3 hold;
};

}  // namespace storm
