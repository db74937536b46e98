#pragma once

#include <map>
#include <set>
#include <sstream>

#include "scene/render/gl/gl.h"
#include "scene/render/gl/shader_source.h"

namespace storm::gl {

/// Two files under shaders/, in as many variants as their macros give. Each is built when it is first used. Their
/// uniform block is at binding point 0, where every block starts.
class Program {
public:
    /// If `feedback` names an output of the vertex stage, transform feedback records it.
    Program(const char* vertexFile, const char* fragmentFile, const char* feedback = nullptr)
        : vertexFile_(vertexFile), fragmentFile_(fragmentFile), feedback_(feedback) {}
    Program(const Program&) = delete;
    ~Program() {
        for (const auto& [macros, name] : variants_) glDeleteProgram(name);
    }

    /// Makes current the variant that has these macros, which are literals. Throws with the driver's log on failure.
    Program& use(std::string_view macro = {}, std::string_view another = {}) {
        GLuint& variant = variants_[{macro, another}];
        if (variant == 0) variant = link(std::string(macro).append(" ").append(another));
        glUseProgram(current_ = variant);
        unitsUsed_ = 0;
        return *this;
    }

    /// Each sets a uniform of that variant, and throws if the shaders do not declare the name.
    void set(const char* name, int value) const { glUniform1i(at(name), value); }
    void set(const char* name, GLuint value) const { glUniform1ui(at(name), value); }
    void set(const char* name, double value) const { glUniform1f(at(name), static_cast<float>(value)); }
    void set(const char* name, const glm::vec2& first, int count = 1) const { glUniform2fv(at(name), count, &first.x); }
    void set(const char* name, const glm::vec3& first, int count = 1) const { glUniform3fv(at(name), count, &first.x); }
    void set(const char* name, const glm::vec4& first, int count = 1) const { glUniform4fv(at(name), count, &first.x); }
    void set(const char* name, const glm::mat4& first, int count = 1) const {
        glUniformMatrix4fv(at(name), count, GL_FALSE, &first[0].x);
    }
    void set(const char* name, const std::ranges::contiguous_range auto& values) const {
        if (!values.empty()) set(name, *values.begin(), static_cast<int>(values.size()));
    }

    /// Binds it to the next free unit. Unit 0 is left for making textures, which would unbind one that is in use.
    void set(const char* name, const Texture& texture, const Sampler& sampler, GLenum target = GL_TEXTURE_2D) {
        set(name, static_cast<int>(++unitsUsed_));
        glActiveTexture(GL_TEXTURE0 + unitsUsed_);
        glBindTexture(target, texture.name());
        glBindSampler(unitsUsed_, sampler.name());
        glActiveTexture(GL_TEXTURE0);
    }

private:
    GLuint link(const std::string& macros) {
        const GLuint program = glCreateProgram();
        std::string logs = attach(program, GL_VERTEX_SHADER, vertexFile_, macros);
        logs += attach(program, GL_FRAGMENT_SHADER, fragmentFile_, macros);
        if (feedback_ != nullptr) glTransformFeedbackVaryings(program, 1, &feedback_, GL_INTERLEAVED_ATTRIBS);
        glLinkProgram(program);

        GLint linked = 0;
        glGetProgramiv(program, GL_LINK_STATUS, &linked);
        if (linked == GL_TRUE) return program;
        std::array<char, 2048> log{};
        glGetProgramInfoLog(program, log.size(), nullptr, log.data());
        glDeleteProgram(program);
        throw std::runtime_error(driverName() + " cannot build " + fragmentFile_ + ":" +
                                 withFileNames(logs + log.data()));
    }

    /// Returns the compiler's log.
    std::string attach(GLuint program, GLenum evaluate, const char* file, std::string_view macros) {
        const std::string source = shaderSource(file, macros, isWeb ? Dialect::Web : Dialect::Desktop);
        std::istringstream lines(source);
        for (std::string line; std::getline(lines, line);) {
            line = line.substr(0, line.find_first_of("[;"));
            if (line.starts_with("uniform ")) declared_.insert(line.substr(line.rfind(' ') + 1));
        }
        const char* text = source.c_str();
        const GLuint shader = glCreateShader(evaluate);
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
        std::array<char, 2048> log{};
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        glDeleteShader(shader);
        return log.data();
    }

    [[nodiscard]] GLint at(const char* name) const {
        // A driver may drop a uniform that has no effect, so only the source can tell that from a slip.
        if (!declared_.contains(name)) throw std::logic_error(std::string("no shader declares the uniform ") + name);
        return glGetUniformLocation(current_, name);
    }

    const char* vertexFile_;
    const char* fragmentFile_;
    const char* feedback_;
    std::map<std::pair<std::string_view, std::string_view>, GLuint> variants_;
    std::set<std::string, std::less<>> declared_;
    GLuint current_ = 0;
    GLuint unitsUsed_ = 0;
};

}  // namespace storm::gl
