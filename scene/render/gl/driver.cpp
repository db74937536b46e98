#include "scene/render/gl/driver.h"

#include <algorithm>
#include <array>
#include <utility>

#include "scene/render/gl/gl.h"

namespace storm {

std::string driverName() {
    // A browser gives its own name for the usual one.
    constexpr GLenum unmaskedRenderer = 0x9246;
    const GLubyte* name = glGetString(gl::isWeb ? unmaskedRenderer : GL_RENDERER);
    // One that keeps the real name secret counts the question as an error.
    if (gl::isWeb && name == nullptr) glGetError();
    return name != nullptr ? reinterpret_cast<const char*>(name) : "the graphics driver";
}

std::string driverVersion() { return reinterpret_cast<const char*>(glGetString(GL_VERSION)); }

bool hasFastAnisotropicFiltering() { return !isSoftwareDriver() && hasExtension("_texture_filter_anisotropic"); }

bool isSoftwareDriver() {
    const std::string name = driverName();
    return std::ranges::any_of(std::array{"llvmpipe", "softpipe", "SwiftShader", "Basic Render Driver"},
                               [&](const char* software) { return name.find(software) != std::string::npos; });
}

bool hasExtension(std::string_view ending) {
    GLint count = 0;
    glGetIntegerv(GL_NUM_EXTENSIONS, &count);
    for (GLuint i = 0; std::cmp_less(i, count); ++i) {
        if (std::string_view(reinterpret_cast<const char*>(glGetStringi(GL_EXTENSIONS, i))).ends_with(ending))
            return true;
    }
    return false;
}

Quality movingQuality() { return liveQuality(isSoftwareDriver()); }

int maxHalfFloatSamples() {
    // The list of counts begins with the largest, and may be empty.
    GLint samples = 1;
#ifdef __EMSCRIPTEN__
    glGetInternalformativ(GL_RENDERBUFFER, GL_RGBA16F, GL_SAMPLES, 1, &samples);
#else
    glGetIntegerv(GL_MAX_SAMPLES, &samples);
#endif
    return std::max(samples, 1);
}

int longestDriverSide() {
    GLint texture = 0;
    GLint renderbuffer = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &texture);
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &renderbuffer);
    return std::min(texture, renderbuffer);
}

void checkDriver() {
    const GLenum error = glGetError();
    if (error == GL_NO_ERROR) return;
    // A driver may hold one error of each kind, and a lost context never runs out of them.
    for (int kinds = 0; kinds < 8 && glGetError() != GL_NO_ERROR; ++kinds) continue;
    // GL_CONTEXT_LOST, which the headers of OpenGL ES 3.0 lack.
    constexpr GLenum contextLost = 0x0507;
    if (error == contextLost) throw DriverLost("the graphics driver has been reset");
    if (error == GL_OUT_OF_MEMORY) throw DriverOutOfMemory(driverName() + " ran out of memory");
    throw std::runtime_error(driverName() + " reported error " + std::to_string(error));
}

void awaitDriver() {
    // A page may not sleep.
    if (gl::isWeb) return;
    constexpr GLuint64 secondInNanoseconds = 1'000'000'000;
    GLsync drawn = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    while (glClientWaitSync(drawn, GL_SYNC_FLUSH_COMMANDS_BIT, secondInNanoseconds) == GL_TIMEOUT_EXPIRED) continue;
    glDeleteSync(drawn);
    checkDriver();
}

void awaitCanvas() {
    std::array<GLubyte, 4> pixel = {};
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel.data());
}

}  // namespace storm
