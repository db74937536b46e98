#include "scene/render/program.h"

#include <sstream>

#include "scene/render/shader_source.h"

namespace storm::gl {
namespace {

template <class Item>
const float* floatsOf(std::span<const Item> items) {
    return reinterpret_cast<const float*>(items.data());
}

}  // namespace

Program::Program(const char* vertexFile, const char* fragmentFile, std::string_view switches, const char* feedback) {
    attach(GL_VERTEX_SHADER, vertexFile, switches);
    attach(GL_FRAGMENT_SHADER, fragmentFile, switches);
    if (feedback != nullptr) glTransformFeedbackVaryings(name_, 1, &feedback, GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(name_);

    GLint linked = 0;
    glGetProgramiv(name_, GL_LINK_STATUS, &linked);
    if (linked != GL_TRUE) {
        std::array<char, 2048> log{};
        glGetProgramInfoLog(name_, log.size(), nullptr, log.data());
        throw std::runtime_error(driverName() + " cannot link " + fragmentFile + ": " + log.data());
    }
    if (const GLuint block = glGetUniformBlockIndex(name_, "Scene"); block != GL_INVALID_INDEX)
        glUniformBlockBinding(name_, block, sceneBlock);
}

void Program::attach(GLenum stage, const char* file, std::string_view switches) {
    const std::string source = shaderSource(file, switches, isWeb ? Dialect::Web : Dialect::Desktop);
    std::istringstream lines(source);
    for (std::string line; std::getline(lines, line);) declarations_ += line.starts_with("uniform ") ? line : "";

    const char* text = source.c_str();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(name_, shader);

    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    std::array<char, 2048> log{};
    if (compiled != GL_TRUE) glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glDeleteShader(shader);
    if (compiled != GL_TRUE)
        throw std::runtime_error(driverName() + " cannot compile " + file + ":" + withFileNames(log.data()));
}

Program& Program::use() {
    glUseProgram(name_);
    unitsUsed_ = 0;
    return *this;
}

GLint Program::at(const char* name) const {
    const GLint location = glGetUniformLocation(name_, name);
    // A driver may drop a uniform that has no effect, so only the source can tell that from a slip.
    for (std::size_t at = 0; location < 0; ++at) {
        at = declarations_.find(name, at);
        if (at == std::string::npos) throw std::logic_error(std::string("no shader declares the uniform ") + name);
        const char after = declarations_[at + std::string_view(name).size()];
        if (declarations_[at - 1] == ' ' && (after == ';' || after == '[')) break;
    }
    return location;
}

void Program::set(const char* name, std::span<const glm::vec2> values) const {
    glUniform2fv(at(name), static_cast<GLsizei>(values.size()), floatsOf(values));
}

void Program::set(const char* name, std::span<const glm::vec3> values) const {
    glUniform3fv(at(name), static_cast<GLsizei>(values.size()), floatsOf(values));
}

void Program::set(const char* name, std::span<const glm::vec4> values) const {
    glUniform4fv(at(name), static_cast<GLsizei>(values.size()), floatsOf(values));
}

void Program::set(const char* name, std::span<const glm::mat4> values) const {
    glUniformMatrix4fv(at(name), static_cast<GLsizei>(values.size()), GL_FALSE, floatsOf(values));
}

void Program::set(const char* name, const Texture& texture, const Sampler& sampler, GLenum target) {
    // Unit 0 is left for making and resizing textures, which would otherwise unbind one that is in use.
    set(name, static_cast<int>(++unitsUsed_));
    glActiveTexture(GL_TEXTURE0 + unitsUsed_);
    glBindTexture(target, texture.name());
    glBindSampler(unitsUsed_, sampler.name());
    glActiveTexture(GL_TEXTURE0);
}

Program& SwitchedProgram::use(bool on) {
    std::optional<Program>& program = programs_[on ? 1 : 0];
    if (!program) program.emplace(vertexFile_, fragmentFile_, always_ + " " + (on ? macro_ : ""));
    return program->use();
}

}  // namespace storm::gl
