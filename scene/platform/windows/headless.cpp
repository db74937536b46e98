#include "scene/platform/headless.h"

#include <windows.h>

#include <algorithm>
#include <array>

#include "scene/render/gl/driver.h"
#include "scene/render/gl/gl.h"

namespace storm {

void* gl::findFunction(const char* name) {
    // The functions of OpenGL 1.1 come from the system, and the rest from the driver.
    PROC found = GetProcAddress(GetModuleHandleW(L"opengl32.dll"), name);
    if (found == nullptr) found = wglGetProcAddress(name);
    if (found == nullptr) throw std::runtime_error(std::string("the graphics driver lacks ") + name);
    return reinterpret_cast<void*>(found);
}

// Windows gives a program one device, which the user chooses in its graphics settings.
std::vector<std::string> graphicsDevices() {
    HeadlessContext context{HeadlessContext::Unopened()};
    return context.open(nullptr) ? std::vector{driverName()} : std::vector<std::string>();
}

HeadlessContext::HeadlessContext(Separate /*tag*/) : HeadlessContext() {}

HeadlessContext::HeadlessContext(const std::string& device) : HeadlessContext(Unopened()) {
    if (!open(nullptr))
        throw std::runtime_error("OpenGL 3.3 is not available; install the driver of the graphics card");
    const auto isAlike = [](unsigned char a, unsigned char b) { return std::tolower(a) == std::tolower(b); };
    if (const std::string name = driverName();
        device != "0" && std::search(name.begin(), name.end(), device.begin(), device.end(), isAlike) == name.end())
        throw std::runtime_error("there is no device " + device + "; these can draw:\n0  " + name);
}

bool HeadlessContext::open(void* /*display*/) {
    // A context needs a window, though it is never shown.
    HWND window = CreateWindowW(L"STATIC", L"", WS_POPUP, 0, 0, 1, 1, nullptr, nullptr, nullptr, nullptr);
    display_ = window;
    HDC surface = GetDC(window);
    const PIXELFORMATDESCRIPTOR format = {
        .nSize = sizeof(format), .nVersion = 1, .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL, .cColorBits = 32};
    SetPixelFormat(surface, ChoosePixelFormat(surface, &format), &format);

    // Only an old kind of context can give the function that makes a new one.
    HGLRC old = wglCreateContext(surface);
    wglMakeCurrent(surface, old);
    const auto create = reinterpret_cast<HGLRC(WINAPI*)(HDC, HGLRC, const int*)>(
        reinterpret_cast<void*>(wglGetProcAddress("wglCreateContextAttribsARB")));
    constexpr int major = 0x2091, minor = 0x2092, profile = 0x9126, core = 1;
    constexpr std::array wanted = {major, 3, minor, 3, profile, core, 0};
    context_ = create != nullptr ? create(surface, nullptr, wanted.data()) : nullptr;
    const bool isCurrent = wglMakeCurrent(surface, static_cast<HGLRC>(context_)) != 0;
    wglDeleteContext(old);
    return isCurrent && context_ != nullptr;
}

void HeadlessContext::close() {
    wglMakeCurrent(nullptr, nullptr);
    if (context_ != nullptr) wglDeleteContext(static_cast<HGLRC>(std::exchange(context_, nullptr)));
    if (display_ != nullptr) DestroyWindow(static_cast<HWND>(std::exchange(display_, nullptr)));
}

}  // namespace storm
