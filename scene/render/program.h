#pragma once

#include <array>
#include <glm/glm.hpp>
#include <string>

#include "scene/render/gl.h"

namespace storm::gl {

/// The binding point of the uniform block that programs share.
inline constexpr GLuint sceneBlock = 0;

class Program {
public:
    /// Builds it from files under shaders/, with the macros in `switches` defined. If `feedback` names an output of the
    /// vertex stage, transform feedback records it. Throws with the driver's log on failure.
    Program(const char* vertexFile, const char* fragmentFile, std::string_view switches = {},
            const char* feedback = nullptr);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program() { glDeleteProgram(name_); }

    /// Makes it current. Call this before setting uniforms.
    Program& use();

    /// Each throws if the shaders do not declare that name.
    void set(const char* name, int value) const { glUniform1i(at(name), value); }
    void set(const char* name, GLuint value) const { glUniform1ui(at(name), value); }
    void set(const char* name, double value) const { glUniform1f(at(name), static_cast<float>(value)); }
    void set(const char* name, glm::vec2 value) const { glUniform2fv(at(name), 1, &value.x); }
    void set(const char* name, glm::vec3 value) const { glUniform3fv(at(name), 1, &value.x); }
    void set(const char* name, glm::vec4 value) const { glUniform4fv(at(name), 1, &value.x); }
    void set(const char* name, const glm::mat4x3& value) const {
        glUniformMatrix4x3fv(at(name), 1, GL_FALSE, &value[0].x);
    }
    void set(const char* name, const glm::mat4& value) const { set(name, std::span(&value, 1)); }
    void set(const char* name, std::span<const glm::vec2> values) const;
    void set(const char* name, std::span<const glm::vec3> values) const;
    void set(const char* name, std::span<const glm::vec4> values) const;
    void set(const char* name, std::span<const glm::mat4> values) const;
    /// Binds the texture to the next free unit.
    void set(const char* name, const Texture& texture, const Sampler& sampler, GLenum target = GL_TEXTURE_2D);

private:
    void attach(GLenum stage, const char* file, std::string_view switches);
    [[nodiscard]] GLint at(const char* name) const;

    GLuint name_ = glCreateProgram();
    /// The lines of its shaders that declare uniforms.
    std::string declarations_;
    GLuint unitsUsed_ = 0;
};

/// A program with one macro that is on or off. Each of the two is built when it is first used.
class SwitchedProgram {
public:
    SwitchedProgram(const char* vertexFile, const char* fragmentFile, const char* macro, const char* always = "")
        : vertexFile_(vertexFile), fragmentFile_(fragmentFile), macro_(macro), always_(always) {}

    Program& use(bool on);

private:
    const char* vertexFile_;
    const char* fragmentFile_;
    const char* macro_;
    std::string always_;
    std::array<std::optional<Program>, 2> programs_;
};

}  // namespace storm::gl
