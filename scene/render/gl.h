#pragma once

#include <glm/glm.hpp>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "scene/render/driver.h"
#include "system/opengl.h"

namespace storm::gl {

/// Owns one OpenGL object. Its context must be current when it is made and when it goes.
template <void (*Generate)(GLsizei, GLuint*), void (*Delete)(GLsizei, const GLuint*)>
class Handle {
public:
    Handle() { Generate(1, &name_); }
    Handle(Handle&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    Handle& operator=(Handle&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~Handle() { Delete(1, &name_); }

    [[nodiscard]] GLuint name() const { return name_; }

private:
    GLuint name_ = 0;
};

using Buffer = Handle<glGenBuffers, glDeleteBuffers>;
using VertexArray = Handle<glGenVertexArrays, glDeleteVertexArrays>;
using Texture = Handle<glGenTextures, glDeleteTextures>;
using Sampler = Handle<glGenSamplers, glDeleteSamplers>;
using Query = Handle<glGenQueries, glDeleteQueries>;
using Framebuffer = Handle<glGenFramebuffers, glDeleteFramebuffers>;
using Renderbuffer = Handle<glGenRenderbuffers, glDeleteRenderbuffers>;

/// Binds the buffer, and replaces what it holds.
template <class Items>
void fill(GLenum target, const Buffer& buffer, const Items& items, GLenum usage = GL_STATIC_DRAW) {
    const auto bytes = std::as_bytes(std::span(items.begin(), items.end()));
    glBindBuffer(target, buffer.name());
    glBufferData(target, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), usage);
}

/// OpenGL takes an offset into a buffer as a pointer.
const void* offsetOf(std::size_t bytes);

/// The ways of drawing: with depth; blended over what has depth; and with neither.
void drawOpaque();
void drawBlended();
void drawFlat();

/// Describes the bound buffer as packed floats, with this many for each attribute from `first` on.
void layOut(std::initializer_list<int> sizes, GLuint first = 0, GLuint divisor = 0);

/// How a texture is read. Each pass has its own, and leaves the textures of others as they are.
Sampler sampler(GLenum minifier, GLenum wrap = GL_CLAMP_TO_EDGE);

/// Lets it keep this much more detail on a surface that is seen at a glance, as far as the driver can. Returns that.
float allowAnisotropy(const Sampler& sampler, float most);

/// Layers of RGBA bytes, `side` texels square, with mipmaps.
Texture textureArray(int side, std::span<const void* const> layers);

/// Gives it room for RGBA bytes in three dimensions, and fills it if there are `texels`.
void makeVolume(const Texture& texture, glm::ivec3 size, const void* texels = nullptr);

/// A place to draw.
class Canvas {
public:
    /// `color` and `depth` are formats, or GL_NONE. Several samples make one that can only be copied from.
    explicit Canvas(GLenum color = GL_RGBA16F, GLenum depth = GL_NONE) : color_(color), depth_(depth) {}

    /// Makes it the place to draw, at this size. Throws if the driver has no room for it.
    GLuint begin(glm::ivec2 size, int samples = 1);
    /// Copies the rows from `rows.x` up to `rows.y` into `to`, `rise` rows further up.
    void copyTo(const Canvas& to, glm::ivec2 rows, int rise = 0) const;

    /// Copies out its RGBA as that type, from the bottom up. Throws if drawing it failed.
    void read(GLenum type, void* pixels) const;
    /// Its colour, or without any, its depth.
    [[nodiscard]] const Texture& texture() const { return texture_; }
    [[nodiscard]] glm::ivec2 size() const { return size_; }

private:
    void allocate(glm::ivec2 size, int samples);

    GLenum color_;
    GLenum depth_;
    Texture texture_;
    Renderbuffer colorSamples_;
    Renderbuffer depthSamples_;
    Framebuffer framebuffer_;
    glm::ivec2 size_ = {};
    int samples_ = 0;
};

}  // namespace storm::gl
