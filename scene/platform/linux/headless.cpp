#include "scene/platform/headless.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <algorithm>
#include <array>
#include <span>
#include <string_view>
#include <utility>

#include "scene/render/gl/driver.h"

namespace storm {
namespace {

/// EGL lists devices in no useful order.
std::vector<EGLDisplay> displaysWithGpusFirst() {
    const auto list = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    const auto ask = reinterpret_cast<PFNEGLQUERYDEVICESTRINGEXTPROC>(eglGetProcAddress("eglQueryDeviceStringEXT"));
    std::array<EGLDeviceEXT, 16> all = {};
    EGLint count = 0;
    if (list != nullptr && ask != nullptr) list(all.size(), all.data(), &count);
    const std::span devices(all.data(), static_cast<std::size_t>(count));
    std::stable_partition(devices.begin(), devices.end(), [&](EGLDeviceEXT device) {
        const char* extensions = ask(device, EGL_EXTENSIONS);
        return extensions == nullptr || std::string_view(extensions).find("device_software") == std::string_view::npos;
    });

    std::vector<EGLDisplay> displays;
    for (EGLDeviceEXT device : devices)
        displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr));
    return displays;
}

EGLDisplay surfacelessDisplay() {
    return eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr);
}

std::string lowered(std::string text) {
    std::ranges::transform(text, text.begin(), [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
    return text;
}

}  // namespace

template <class Accept>
bool HeadlessContext::search(Accept accept) {
    bool hasOpenedAny = false;
    for (EGLDisplay display : displaysWithGpusFirst()) {
        if (!open(display)) continue;
        hasOpenedAny = true;
        if (accept()) return true;
        close();
    }
    return !hasOpenedAny && open(surfacelessDisplay()) && accept();
}

std::vector<std::string> graphicsDevices() {
    std::vector<std::string> names;
    HeadlessContext(HeadlessContext::Unopened()).search([&] {
        names.push_back(driverName());
        return false;
    });
    return names;
}

HeadlessContext::HeadlessContext(const std::string& device) : HeadlessContext(Unopened()) {
    const bool isNumber = device.size() == 1 && std::isdigit(static_cast<unsigned char>(device[0])) != 0;
    std::string others;
    int number = 0;
    const auto isWanted = [&] {
        others.append("\n").append(std::to_string(number)).append("  ").append(driverName());
        const bool hasNumber = device == std::to_string(number++);
        return isNumber ? hasNumber : lowered(driverName()).find(lowered(device)) != std::string::npos;
    };
    if (search(isWanted)) return;
    if (others.empty())
        throw std::runtime_error("OpenGL 3.3 is not available through EGL; install a graphics driver, or Mesa");
    throw std::runtime_error("there is no device " + device + "; these can draw:" + others);
}

HeadlessContext::HeadlessContext(Separate /*tag*/) : HeadlessContext(Unopened()) {
    if (!open(surfacelessDisplay())) throw std::runtime_error("Mesa offers no context without a surface");
}

bool HeadlessContext::open(void* display) {
    constexpr std::array<EGLint, 7> wanted = {
        EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    if (eglInitialize(display, nullptr, nullptr) != EGL_TRUE || eglBindAPI(EGL_OPENGL_API) != EGL_TRUE) return false;
    display_ = display;
    context_ = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted.data());
    if (context_ != EGL_NO_CONTEXT && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_TRUE)
        return true;
    close();
    return false;
}

void HeadlessContext::close() {
    if (context_ == EGL_NO_CONTEXT) return;
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display_, std::exchange(context_, EGL_NO_CONTEXT));
}

}  // namespace storm
