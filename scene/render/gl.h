#pragma once

#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>

#include <glm/vec2.hpp>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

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

bool hasExtension(std::string_view name);

/// The ways of drawing: with depth; blended over, or added to, what has depth; and with neither.
void drawOpaque();
void drawBlended();
void drawAdded();
void drawFlat();

/// Copies one framebuffer to another of the same size.
void blit(GLuint from, GLuint to, glm::ivec2 size);

/// Describes the bound buffer as packed floats, with this many for each attribute from `first` on.
void layOut(std::initializer_list<int> sizes, GLuint first = 0, GLuint divisor = 0);

/// Binds the texture, and says how it is sampled.
void configure(const Texture& texture, GLenum minifier, GLenum wrap, GLenum target = GL_TEXTURE_2D);

/// A texture that can be drawn into.
class Canvas {
public:
    enum class Depth { None, Buffered };

    Canvas() : Canvas(Depth::None) {}
    explicit Canvas(Depth depth);

    /// Makes it the place to draw, at this size and in this format, and returns its framebuffer.
    GLuint begin(glm::ivec2 size, GLenum format);

    [[nodiscard]] const Texture& texture() const { return texture_; }
    [[nodiscard]] glm::ivec2 size() const { return size_; }

private:
    Texture texture_;
    Framebuffer framebuffer_;
    std::optional<Renderbuffer> depth_;
    GLenum format_ = GL_NONE;
    glm::ivec2 size_ = {};
};

}  // namespace storm::gl
