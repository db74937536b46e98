#include "scene/render/bloom_pass.h"

namespace storm {
namespace {

constexpr int bloomRows = 60;

}  // namespace

void BloomPass::draw(Painter& painter, const gl::Canvas& light, const Grade& grade, bool wrapsRound) {
    glSamplerParameteri(linear_.name(), GL_TEXTURE_WRAP_S, wrapsRound ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    const gl::Canvas* source = &light;
    for (gl::Canvas& smaller : shrunk_) {
        const int shrinking = std::clamp(source->size().y / (2 * bloomRows), 2, 6);
        smaller.begin((source->size() + shrinking - 1) / shrinking);
        shrink_.use();
        shrink_.set("source", source->texture(), linear_);
        shrink_.set("spread", 0.25F / glm::vec2(smaller.size()));
        shrink_.set("threshold", source == &light ? 1.2 * std::exp2(grade.exposure) : 0);
        shrink_.set("ceiling", 12 * std::exp2(grade.exposure));
        painter.fillViewport();
        source = &smaller;
        if (smaller.size().y <= 3 * bloomRows) break;
    }

    const glm::ivec2 size = {glm::clamp(bloomRows * light.size().x / light.size().y, 1, 16 * bloomRows), bloomRows};
    for (int axis = 0; axis < 2; ++axis) {
        gl::Canvas& blurred = blurred_[static_cast<std::size_t>(axis)];
        glm::vec2 stride(0);
        stride[axis] = 1.2F / static_cast<float>(size[axis]);
        blurred.begin(size);
        blur_.use();
        blur_.set("source", source->texture(), linear_);
        blur_.set("stride", stride);
        blur_.set("gain", axis == 0 ? grade.bloom : 1.0);
        painter.fillViewport();
        source = &blurred;
    }
}

}  // namespace storm
