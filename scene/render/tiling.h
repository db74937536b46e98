#pragma once

#include <future>

#include "scene/model/textures.h"
#include "scene/render/program.h"
#include "scene/render/target.h"

namespace storm {

/// Layers of a texture that tiles, with their mipmaps. `lib/tiling.glsl` reads it.
///
/// High quality leaves the mipmaps to the driver. Standard quality keeps them in a strip, one above the other, and
/// the shader picks the nearest: llvmpipe takes a third of each read to do that itself.
class Tiling {
public:
    explicit Tiling(std::shared_future<std::vector<Image>> layers) : layers_(std::move(layers)) {}

    /// For high quality without anisotropic filtering, `sharpening` levels of detail make up for the blur of a surface
    /// that is seen at a glance.
    void bind(gl::Program& program, const char* name, Quality quality, float sharpening);

private:
    std::shared_future<std::vector<Image>> layers_;
    std::optional<gl::Texture> strip_;
    std::optional<gl::Texture> array_;
    bool isAnisotropic_ = false;
};

/// A program that reads a `Tiling`. It is built for each quality when that is first asked for, and HIGH_QUALITY tells
/// its shaders which.
class TilingProgram {
public:
    TilingProgram(const char* vertexFile, const char* fragmentFile, std::string variant = {})
        : vertexFile_(vertexFile), fragmentFile_(fragmentFile), variant_(std::move(variant)) {}

    gl::Program& operator[](Quality quality);

private:
    const char* vertexFile_;
    const char* fragmentFile_;
    std::string variant_;
    std::optional<gl::Program> standard_;
    std::optional<gl::Program> high_;
};

}  // namespace storm
