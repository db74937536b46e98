#pragma once

#include <glm/glm.hpp>
#include <string>

#include "scene/render/gl.h"

namespace storm::gl {

/// The binding point of the uniform block that programs share.
inline constexpr GLuint sceneBlock = 0;

class Program {
public:
    /// Builds it from files under shaders/, with the macros in `variant` defined. If `feedback` names an output of the
    /// vertex stage, transform feedback records it. Throws with the driver's log on failure.
    Program(const char* vertexFile, const char* fragmentFile, const char* variant = nullptr,
            const char* feedback = nullptr);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program() { glDeleteProgram(name_); }

    /// Makes it current. Call this before setting uniforms.
    void use();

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
    void set(const char* name, const Texture& texture, GLenum target = GL_TEXTURE_2D);

private:
    [[nodiscard]] GLint at(const char* name) const { return glGetUniformLocation(name_, name); }

    GLuint name_ = glCreateProgram();
    int unitsUsed_ = 0;
};

}  // namespace storm::gl
