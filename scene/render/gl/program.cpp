#include "scene/render/gl/program.h"

#include <array>
#include <sstream>
#include <stdexcept>

#include "scene/render/gl/driver.h"
#include "scene/render/gl/shader_source.h"

namespace storm::gl {
namespace {

using InfoLog = std::array<char, 2048>;

GLuint attachShader(GLuint program, GLenum stage, const std::string& source) {
    const char* text = source.c_str();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    return shader;
}

/// What the compiler and the linker have said.
std::string logsOf(GLuint program, const std::array<GLuint, 2>& shaders) {
    std::string logs;
    for (const GLuint shader : shaders) {
        InfoLog log = {};
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        logs += log.data();
    }
    InfoLog log = {};
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    return logs + log.data();
}

/// The names come from the source and not from the driver, which drops unused uniforms. So a misspelt name can be told
/// from one that this variant does not need.
UniformLocations declaredUniforms(const std::string& source) {
    UniformLocations locations;
    std::istringstream lines(source);
    for (std::string line; std::getline(lines, line);) {
        if (!line.starts_with("uniform ")) continue;
        const std::string declaration = line.substr(0, line.find_first_of("[;"));
        const std::string name = declaration.substr(declaration.rfind(' ') + 1);
        locations[name] = -1;
    }
    return locations;
}

}  // namespace

void ActiveProgram::set(std::string_view name, bool value) const { glUniform1i(locationOf(name), value ? 1 : 0); }

void ActiveProgram::set(std::string_view name, int value) const { glUniform1i(locationOf(name), value); }

void ActiveProgram::set(std::string_view name, GLuint value) const { glUniform1ui(locationOf(name), value); }

void ActiveProgram::set(std::string_view name, double value) const {
    glUniform1f(locationOf(name), static_cast<float>(value));
}

void ActiveProgram::set(std::string_view name, const glm::vec2& value, int count) const {
    glUniform2fv(locationOf(name), count, &value.x);
}

void ActiveProgram::set(std::string_view name, const glm::vec3& value, int count) const {
    glUniform3fv(locationOf(name), count, &value.x);
}

void ActiveProgram::set(std::string_view name, const glm::vec4& value, int count) const {
    glUniform4fv(locationOf(name), count, &value.x);
}

void ActiveProgram::set(std::string_view name, const glm::mat4& value, int count) const {
    glUniformMatrix4fv(locationOf(name), count, GL_FALSE, &value[0].x);
}

void ActiveProgram::setTexture(std::string_view name, const SampledTexture& texture) {
    const GLuint unit = nextTextureUnit_;
    ++nextTextureUnit_;
    set(name, static_cast<int>(unit));
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(texture.target, texture.texture);
    glBindSampler(unit, texture.sampler);
    glActiveTexture(GL_TEXTURE0);
}

GLint ActiveProgram::locationOf(std::string_view name) const {
    const auto found = locations_->find(name);
    if (found == locations_->end()) throw std::logic_error("no shader declares the uniform " + std::string(name));
    return found->second;
}

Program::Program(const char* vertexFile, const char* fragmentFile, const char* feedbackOutput)
    : vertexFile_(vertexFile), fragmentFile_(fragmentFile), feedbackOutput_(feedbackOutput) {}

Program::~Program() {
    for (const auto& [macros, variant] : variants_) {
        for (const GLuint shader : variant.shaders) glDeleteShader(shader);
        glDeleteProgram(variant.name);
    }
}

void Program::start(const Macros& macros) {
    if (variants_.contains(macros)) return;
    std::string defined;
    for (const std::string_view macro : macros) defined.append(macro).append(" ");
    const Dialect dialect = isWeb ? Dialect::Web : Dialect::Desktop;
    const std::string vertexSource = shaderSource(vertexFile_, defined, dialect);
    const std::string fragmentSource = shaderSource(fragmentFile_, defined, dialect);

    const GLuint program = glCreateProgram();
    variants_[macros] = {.name = program,
                         .shaders = {attachShader(program, GL_VERTEX_SHADER, vertexSource),
                                     attachShader(program, GL_FRAGMENT_SHADER, fragmentSource)},
                         .locations = declaredUniforms(vertexSource + fragmentSource)};
    if (feedbackOutput_ != nullptr) glTransformFeedbackVaryings(program, 1, &feedbackOutput_, GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(program);
}

ActiveProgram Program::use(const Macros& macros) {
    start(macros);
    Variant& variant = variants_.at(macros);
    if (!variant.isLinked) awaitLink(variant);
    glUseProgram(variant.name);
    return ActiveProgram(variant.locations);
}

void Program::awaitLink(Variant& variant) const {
    GLint isLinked = GL_FALSE;
    glGetProgramiv(variant.name, GL_LINK_STATUS, &isLinked);
    if (isLinked != GL_TRUE) {
        checkDriver();
        throw std::runtime_error(driverName() + " cannot build " + fragmentFile_ + ":" +
                                 withFileNames(logsOf(variant.name, variant.shaders)));
    }
    for (auto& [name, location] : variant.locations) location = glGetUniformLocation(variant.name, name.c_str());
    variant.isLinked = true;
}

}  // namespace storm::gl
