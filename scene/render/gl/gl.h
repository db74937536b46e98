#pragma once

#include <cstddef>
#include <glm/vec3.hpp>
#include <initializer_list>
#include <span>
#include <utility>

#include "scene/platform/opengl.h"

// Thin wrappers for OpenGL's objects and state.
namespace storm::gl {

/// Owns one OpenGL object. Its context must be current when it is created and when it is destroyed.
template <void (*Generate)(GLsizei, GLuint*), void (*Delete)(GLsizei, const GLuint*)>
class Handle {
public:
    Handle() { Generate(1, &name_); }
    Handle(Handle&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    // NOLINTNEXTLINE(bugprone-exception-escape): on Windows, looking a function up throws only if the driver lacks it.
    ~Handle() { Delete(1, &name_); }

    [[nodiscard]] GLuint name() const { return name_; }

private:
    GLuint name_ = 0;
};

using Buffer = Handle<glGenBuffers, glDeleteBuffers>;
using VertexArray = Handle<glGenVertexArrays, glDeleteVertexArrays>;
using Texture = Handle<glGenTextures, glDeleteTextures>;
using Query = Handle<glGenQueries, glDeleteQueries>;
using Framebuffer = Handle<glGenFramebuffers, glDeleteFramebuffers>;
using Renderbuffer = Handle<glGenRenderbuffers, glDeleteRenderbuffers>;

/// How a texture is filtered and wrapped. With samplers, no pass has to change the textures of another.
struct Sampler : Handle<glGenSamplers, glDeleteSamplers> {
    explicit Sampler(GLint minFilter, GLint wrap = GL_CLAMP_TO_EDGE);
    void set(GLenum parameter, GLint value) const;
};

/// A texture and the sampler to read it with. It owns neither.
struct SampledTexture {
    GLuint texture = 0;
    GLuint sampler = 0;
    GLenum target = GL_TEXTURE_2D;
};

SampledTexture withSampler(const Texture& texture, const Sampler& sampler, GLenum target = GL_TEXTURE_2D);

/// Binds the buffer, and replaces its contents.
template <class Items>
void uploadBuffer(GLenum target, const Buffer& buffer, const Items& items, GLenum usage = GL_STATIC_DRAW) {
    const auto bytes = std::as_bytes(std::span(items.begin(), items.end()));
    glBindBuffer(target, buffer.name());
    glBufferData(target, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), usage);
}

/// Binds a 3D texture or an array, and allocates one mipmap as RGBA8. It is filled with `texels` unless that is null.
void allocateTexture3D(const Texture& texture, GLenum target, GLint level, glm::ivec3 size,
                       const void* texels = nullptr);

/// OpenGL takes an offset into a buffer as a pointer.
const void* bufferOffset(std::size_t bytes);

/// Describes `buffer` as interleaved floats. `sizes` has the number of floats in each attribute.
void setVertexLayout(const VertexArray& array, const Buffer& buffer, std::initializer_list<int> sizes,
                     GLuint firstAttribute = 0);

/// The result of a timestamp query. It waits until that is known.
double timestampSeconds(const Query& query);

/// The combinations of depth test and blending that the passes use. Blending expects premultiplied alpha.
enum class RenderState {
    /// No depth test and no blending.
    Replace,
    /// Tests and writes depth.
    Opaque,
    /// Tests depth without writing it.
    Backdrop,
    /// Tests depth without writing it, and blends.
    Transparent,
    /// Blends with no depth test.
    Overlay,
};

void setRenderState(RenderState state);

}  // namespace storm::gl
