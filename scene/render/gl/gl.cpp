#include "scene/render/gl/gl.h"

#include <numeric>

namespace storm::gl {
namespace {

void setEnabled(GLenum capability, bool isEnabled) {
    if (isEnabled) {
        glEnable(capability);
    } else {
        glDisable(capability);
    }
}

}  // namespace

Sampler::Sampler(GLint minFilter, GLint wrap) {
    set(GL_TEXTURE_MIN_FILTER, minFilter);
    set(GL_TEXTURE_MAG_FILTER, minFilter == GL_NEAREST ? GL_NEAREST : GL_LINEAR);
    set(GL_TEXTURE_WRAP_S, wrap);
    set(GL_TEXTURE_WRAP_T, wrap);
    set(GL_TEXTURE_WRAP_R, wrap);
}

void Sampler::set(GLenum parameter, GLint value) const { glSamplerParameteri(name(), parameter, value); }

SampledTexture withSampler(const Texture& texture, const Sampler& sampler, GLenum target) {
    return {.texture = texture.name(), .sampler = sampler.name(), .target = target};
}

void allocateTexture3D(const Texture& texture, GLenum target, GLint level, glm::ivec3 size, const void* texels) {
    glBindTexture(target, texture.name());
    glTexImage3D(target, level, GL_RGBA8, size.x, size.y, size.z, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
}

// NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL asks for it.
const void* bufferOffset(std::size_t bytes) { return reinterpret_cast<const void*>(bytes); }

void setVertexLayout(const VertexArray& array, const Buffer& buffer, std::initializer_list<int> sizes,
                     GLuint firstAttribute) {
    glBindVertexArray(array.name());
    glBindBuffer(GL_ARRAY_BUFFER, buffer.name());
    const GLsizei stride = std::accumulate(sizes.begin(), sizes.end(), 0) * static_cast<GLsizei>(sizeof(float));
    GLuint attribute = firstAttribute;
    std::size_t offset = 0;
    for (const int size : sizes) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribPointer(attribute, size, GL_FLOAT, GL_FALSE, stride, bufferOffset(offset));
        ++attribute;
        offset += static_cast<std::size_t>(size) * sizeof(float);
    }
}

double timestampSeconds(const Query& query) {
    GLuint64 nanoseconds = 0;
    glGetQueryObjectui64v(query.name(), GL_QUERY_RESULT, &nanoseconds);
    return static_cast<double>(nanoseconds) / 1e9;
}

void setRenderState(RenderState state) {
    const bool blends = state == RenderState::Transparent || state == RenderState::Overlay;
    setEnabled(GL_DEPTH_TEST, state != RenderState::Replace && state != RenderState::Overlay);
    setEnabled(GL_BLEND, blends);
    glDepthMask(blends || state == RenderState::Backdrop ? GL_FALSE : GL_TRUE);
    glDepthFunc(GL_LEQUAL);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

}  // namespace storm::gl
