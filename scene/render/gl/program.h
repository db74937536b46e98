#pragma once

#include <array>
#include <functional>
#include <glm/glm.hpp>
#include <map>
#include <ranges>
#include <string>
#include <string_view>

#include "scene/render/gl/gl.h"

namespace storm::gl {

/// The location of each uniform that a program's shaders declare. It is -1 if the driver has optimised it away.
using UniformLocations = std::map<std::string, GLint, std::less<>>;

/// The variant that `Program::use` has just made current. It is valid until the next call of `use` on any program.
/// Each setter throws if the shaders declare no uniform of that name.
class ActiveProgram {
public:
    explicit ActiveProgram(const UniformLocations& locations) : locations_(&locations) {}

    void set(std::string_view name, bool value) const;
    void set(std::string_view name, int value) const;
    void set(std::string_view name, GLuint value) const;
    void set(std::string_view name, double value) const;
    /// With a `count` above 1, `value` is the first element of an array.
    void set(std::string_view name, const glm::vec2& value, int count = 1) const;
    void set(std::string_view name, const glm::vec3& value, int count = 1) const;
    void set(std::string_view name, const glm::vec4& value, int count = 1) const;
    void set(std::string_view name, const glm::mat4& value, int count = 1) const;
    void set(std::string_view name, const std::ranges::contiguous_range auto& values) const {
        if (!values.empty()) set(name, *values.begin(), static_cast<int>(values.size()));
    }

    /// Binds the texture to the next free texture unit.
    void setTexture(std::string_view name, const SampledTexture& texture);

private:
    [[nodiscard]] GLint locationOf(std::string_view name) const;

    const UniformLocations* locations_;
    /// Unit 0 is kept for creating and filling textures, which would otherwise unbind one that is in use.
    GLuint nextTextureUnit_ = 1;
};

/// The macros that a variant defines. Each is a string literal, or empty.
using Macros = std::array<std::string_view, 6>;

/// A vertex and a fragment shader from shaders/, with one variant for each set of macros. A variant is compiled when it
/// is started or first used. The scene's uniform block is at binding point 0, which is the default.
class Program {
public:
    /// If `feedbackOutput` names an output of the vertex shader, transform feedback records it.
    Program(const char* vertexFile, const char* fragmentFile, const char* feedbackOutput = nullptr);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program();

    /// Asks for a variant without waiting for it, so that a driver can compile several side by side.
    void start(const Macros& macros = {});
    /// Makes a variant current. Throws with the driver's log if it does not compile.
    ActiveProgram use(const Macros& macros = {});

private:
    struct Variant {
        GLuint name = 0;
        std::array<GLuint, 2> shaders = {};
        /// Those of both shaders. Their locations are known once it is linked.
        UniformLocations locations;
        bool isLinked = false;
    };

    void awaitLink(Variant& variant) const;

    const char* vertexFile_;
    const char* fragmentFile_;
    const char* feedbackOutput_;
    std::map<Macros, Variant> variants_;
};

/// The macro if the condition holds, and otherwise no macro.
constexpr std::string_view macroIf(bool condition, std::string_view macro) {
    return condition ? macro : std::string_view();
}

/// Adds KEEPS_NAN, for the shaders that include `lib/output.glsl`. The last place must be free.
constexpr Macros keepingNaNIf(bool condition, Macros macros) {
    macros.back() = macroIf(condition, "KEEPS_NAN");
    return macros;
}

}  // namespace storm::gl
