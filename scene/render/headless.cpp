#include "scene/render/headless.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <stdexcept>
#include <vector>

#include "scene/render/gl.h"

namespace storm {
namespace {

/// Each device that EGL knows, in the driver's own order, and then Mesa's surfaceless platform.
std::vector<EGLDisplay> candidateDisplays() {
    std::array<EGLDeviceEXT, 8> devices = {};
    EGLint count = 0;
    if (const auto query = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"))) {
        query(devices.size(), devices.data(), &count);
    }
    std::vector<EGLDisplay> displays;
    for (EGLDeviceEXT device : std::span(devices).first(static_cast<std::size_t>(count))) {
        displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr));
    }
    displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr));
    return displays;
}

}  // namespace

HeadlessContext::HeadlessContext() {
    constexpr std::array<EGLint, 7> wanted = {
        EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    for (EGLDisplay display : candidateDisplays()) {
        if (eglInitialize(display, nullptr, nullptr) != EGL_TRUE || eglBindAPI(EGL_OPENGL_API) != EGL_TRUE) continue;
        display_ = display;
        context_ = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted.data());
        if (context_ != EGL_NO_CONTEXT && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_TRUE)
            return;
    }
    throw std::runtime_error("OpenGL 3.3 is not available through EGL; install a graphics driver, or Mesa");
}

HeadlessContext::~HeadlessContext() {
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display_, context_);
}

Offscreen::Offscreen() : canvas_(std::make_unique<gl::Canvas>()) {}

Offscreen::~Offscreen() = default;

Target Offscreen::target(glm::ivec2 size, Quality quality) { return {canvas_->begin(size, GL_RGBA8), size, quality}; }

void Offscreen::read(std::span<std::uint8_t> pixels) {
    const glm::ivec2 size = canvas_->size();
    canvas_->begin(size, GL_RGBA8);
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    wait();
}

unsigned Offscreen::texture() const { return canvas_->texture().name(); }

int Offscreen::longestSide() {
    GLint texture = 0;
    GLint renderbuffer = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &texture);
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &renderbuffer);
    return std::min(texture, renderbuffer);
}

void Offscreen::wait() {
    glFinish();
    if (const GLenum error = glGetError(); error != GL_NO_ERROR) {
        throw std::runtime_error(error == GL_OUT_OF_MEMORY
                                     ? "the graphics driver ran out of memory"
                                     : "the graphics driver reported error " + std::to_string(error));
    }
}

}  // namespace storm
