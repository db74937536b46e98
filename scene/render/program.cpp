#include "scene/render/program.h"

#include <QFile>
#include <array>
#include <set>
#include <stdexcept>

namespace storm::gl {
namespace {

/// A shader file with its #include lines expanded, each file once.
QByteArray expanded(const QByteArray& path, std::set<QByteArray>& included) {
    if (!included.insert(path).second) return {};
    QFile file(":/shaders/" + path);
    if (!file.open(QIODevice::ReadOnly)) throw std::logic_error("there is no shader " + path.toStdString());
    QByteArray source;
    while (!file.atEnd()) {
        QByteArray line = file.readLine();
        // GLSL 3.30 allows only ASCII, even in a comment.
        if (const qsizetype comment = line.indexOf("//"); comment >= 0) line = line.first(comment) + '\n';
        source += line.startsWith("#include") ? expanded(line.split('"').at(1), included) : line;
    }
    return source;
}

void attach(GLuint program, GLenum stage, const char* file, const char* variant) {
    std::set<QByteArray> included;
    QByteArray source = "#version 330 core\n";
    for (const QByteArray& macro : QByteArray(variant).split(' ')) {
        if (!macro.isEmpty()) source += "#define " + macro + "\n";
    }
    source += expanded(file, included);
    const char* text = source.constData();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);

    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_TRUE) return;
    std::array<char, 2048> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    throw std::runtime_error(std::string("the driver cannot compile ") + file + ": " + log.data());
}

template <class Item>
const float* floatsOf(std::span<const Item> items) {
    return reinterpret_cast<const float*>(items.data());
}

}  // namespace

Program::Program(const char* vertexFile, const char* fragmentFile, const char* variant, const char* feedback) {
    attach(name_, GL_VERTEX_SHADER, vertexFile, variant);
    attach(name_, GL_FRAGMENT_SHADER, fragmentFile, variant);
    if (feedback != nullptr) glTransformFeedbackVaryings(name_, 1, &feedback, GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(name_);

    GLint linked = 0;
    glGetProgramiv(name_, GL_LINK_STATUS, &linked);
    if (linked != GL_TRUE) {
        std::array<char, 2048> log{};
        glGetProgramInfoLog(name_, log.size(), nullptr, log.data());
        throw std::runtime_error(std::string("the driver cannot link ") + vertexFile + ": " + log.data());
    }
    const GLuint block = glGetUniformBlockIndex(name_, "Scene");
    if (block != GL_INVALID_INDEX) glUniformBlockBinding(name_, block, sceneBlock);
}

void Program::use() {
    glUseProgram(name_);
    unitsUsed_ = 0;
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

void Program::set(const char* name, const Texture& texture, GLenum target) {
    // Unit 0 is left for making and resizing textures, which would otherwise unbind one that is in use.
    set(name, ++unitsUsed_);
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unitsUsed_));
    glBindTexture(target, texture.name());
    glActiveTexture(GL_TEXTURE0);
}

}  // namespace storm::gl
