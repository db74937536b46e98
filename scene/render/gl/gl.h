#pragma once

#include <array>
#include <glm/glm.hpp>
#include <span>
#include <utility>

#include "scene/platform/opengl.h"
#include "scene/render/gl/driver.h"

namespace storm::gl {

/// Owns one OpenGL object. Its context must be current when it is made and when it goes.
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

/// How a texture is read. Each pass has its own, and leaves the textures of others as they are.
struct Sampler : Handle<glGenSamplers, glDeleteSamplers> {
    explicit Sampler(GLint minifier, GLint wrap = GL_CLAMP_TO_EDGE) {
        set(GL_TEXTURE_MIN_FILTER, minifier);
        set(GL_TEXTURE_MAG_FILTER, minifier == GL_NEAREST ? GL_NEAREST : GL_LINEAR);
        for (const GLenum axis : std::array<GLenum, 3>{GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R})
            set(axis, wrap);
    }
    void set(GLenum parameter, GLint value) const { glSamplerParameteri(name(), parameter, value); }
};

/// Binds the buffer, and replaces what it holds.
template <class Items>
void fill(GLenum target, const Buffer& buffer, const Items& items, GLenum usage = GL_STATIC_DRAW) {
    const auto bytes = std::as_bytes(std::span(items.begin(), items.end()));
    glBindBuffer(target, buffer.name());
    glBufferData(target, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), usage);
}

/// Gives it room for RGBA bytes in three dimensions, and fills it if there are `texels`.
inline void fill(GLenum target, const Texture& texture, glm::ivec3 size, const void* texels) {
    glBindTexture(target, texture.name());
    glTexImage3D(target, 0, GL_RGBA8, size.x, size.y, size.z, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
}

// NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset into a buffer as a pointer.
inline const void* offsetOf(std::size_t bytes) { return reinterpret_cast<const void*>(bytes); }

/// Describes `buffer` as packed floats, with this many for each attribute from that one on.
void layOut(const VertexArray& array, const Buffer& buffer, std::initializer_list<int> sizes, GLuint attribute = 0);

/// With neither depth nor blending; with depth; blended over what has depth; and blended over everything.
enum class Drawing { Flat, Opaque, Blended, Overlaid };

inline void beginDrawing(Drawing way) {
    const bool blends = way == Drawing::Blended || way == Drawing::Overlaid;
    way == Drawing::Opaque || way == Drawing::Blended ? glEnable(GL_DEPTH_TEST) : glDisable(GL_DEPTH_TEST);
    blends ? glEnable(GL_BLEND) : glDisable(GL_BLEND);
    glDepthMask(blends ? GL_FALSE : GL_TRUE);
    glDepthFunc(GL_LEQUAL);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

}  // namespace storm::gl
