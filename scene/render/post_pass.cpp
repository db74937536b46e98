#include "scene/render/post_pass.h"

#include <glm/gtc/color_space.hpp>

#include "scene/params/grading.h"

namespace storm {
namespace {

constexpr GLsizei samples = 4;
/// Bloom is blurred at this height whatever the picture's, so it looks the same at any size.
constexpr int bloomRows = 72;

}  // namespace

void LightBuffer::begin(glm::ivec2 size) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glViewport(0, 0, size.x, size.y);
    const auto attach = [&](const gl::Renderbuffer& buffer, GLenum format, GLenum attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, getenv("NOMS") ? 0 : samples, format, size.x, size.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
    };
    if (std::exchange(size_, size) != size) {
        attach(color_, GL_RGBA16F, GL_COLOR_ATTACHMENT0);
        attach(depth_, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    }
    glClear(GL_DEPTH_BUFFER_BIT);
}

const gl::Canvas& LightBuffer::resolve() {
    resolved_.begin(size_);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
    glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    return resolved_;
}

void PostPass::draw(Painter& painter, const Grade& grade, const gl::Canvas& light, const Target& target) {
    if (baked_ != grade) bake(grade);
    const gl::Texture& glow = bloom(painter, light);

    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    glViewport(0, 0, target.size.x, target.size.y);
    finish_.use();
    finish_.set("sceneTexture", light.texture());
    finish_.set("bloomTexture", glow);
    finish_.set("gradeTable", gradeTable_);
    finish_.set("exposure", std::exp2(grade.exposure));
    finish_.set("bloom", grade.bloom);
    finish_.set("saturation", grade.saturation);
    finish_.set("vignette", grade.vignette);
    painter.fillViewport();
}

const gl::Texture& PostPass::bloom(Painter& painter, const gl::Canvas& light) {
    const gl::Canvas* source = &light;
    for (gl::Canvas& smaller : shrunk_) {
        smaller.begin((source->size() + 3) / 4);
        shrink_.use();
        shrink_.set("source", source->texture());
        shrink_.set("threshold", source == &light ? 1.2 : 0.0);
        painter.fillViewport();
        source = &smaller;
        if (smaller.size().y <= 2 * bloomRows) break;
    }

    const glm::ivec2 size = {glm::clamp(bloomRows * light.size().x / light.size().y, 1, 16 * bloomRows), bloomRows};
    for (int axis = 0; axis < 2; ++axis) {
        gl::Canvas& blurred = blurred_[static_cast<std::size_t>(axis)];
        glm::vec2 stride(0);
        stride[axis] = 1 / static_cast<float>(size[axis]);
        blurred.begin(size);
        blur_.use();
        blur_.set("source", source->texture());
        blur_.set("stride", stride);
        painter.fillViewport();
        source = &blurred;
    }
    return source->texture();
}

void PostPass::bake(const Grade& grade) {
    constexpr std::size_t columns = 1024;
    std::array<std::array<float, columns>, 3> rows = {};
    for (std::size_t column = 0; column < columns; ++column) {
        const float root = static_cast<float>(column) / (columns - 1);
        const glm::vec3 graded = gradeValue(grade, glm::convertLinearToSRGB(glm::vec3(root * root)).x);
        for (std::size_t row = 0; row < rows.size(); ++row) rows[row][column] = graded[static_cast<int>(row)];
    }
    gl::configure(gradeTable_, GL_NEAREST, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R32F, columns, rows.size(), 0, GL_RED, GL_FLOAT, rows.data());
    baked_ = grade;
}

}  // namespace storm
