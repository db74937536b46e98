#pragma once

// OpenGL's functions, however this system offers them.
#if defined(__EMSCRIPTEN__)

#include <GLES3/gl3.h>

#define GL_TEXTURE_MAX_ANISOTROPY 0x84FE
// WebGL has no timer in its core, so there every pass takes no time.
#define GL_TIMESTAMP 0
inline void glQueryCounter(GLuint /*query*/, GLenum /*target*/) {}
inline void glGetQueryObjectui64v(GLuint /*query*/, GLenum /*name*/, GLuint64* /*result*/) {}

#elif defined(_WIN32)

#include <GL/glcorearb.h>

#include <algorithm>
#include <array>

namespace storm::gl {

void* findFunction(const char* name);

template <std::size_t Size>
struct Name {
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): a literal is one.
    constexpr Name(const char (&name)[Size]) { std::copy_n(name, Size, text.begin()); }
    std::array<char, Size> text = {};
};

/// Finds the function when it is first called.
template <Name Wanted, class Pointer>
struct Loaded;
template <Name Wanted, class Result, class... Arguments>
struct Loaded<Wanted, Result (*)(Arguments...)> {
    static Result call(Arguments... arguments) {
        static const auto function = reinterpret_cast<Result (*)(Arguments...)>(findFunction(Wanted.text.data()));
        return function(arguments...);
    }
};

}  // namespace storm::gl

// The build writes it, with a macro for each function that the renderer calls.
#include "opengl_functions.h"

#else

#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>

#endif

namespace storm::gl {

#if defined(__EMSCRIPTEN__)
inline constexpr bool isWeb = true;
#else
inline constexpr bool isWeb = false;
#endif

}  // namespace storm::gl
