#include "scene/render/bloom_pass.h"

namespace storm {
namespace {

constexpr int bloomRows = 60;

}  // namespace

void BloomPass::draw(Painter& painter, const Layers& layers, const SceneBlock& scene, double strength,
                     Quality quality) {
    // The glow is too faint for fractions, and llvmpipe is quicker with whole floats than with halves.
    const GLenum format = quality == Quality::High ? GL_RGBA16F : GL_RGBA32F;
    const gl::Canvas& light = layers.front;
    gl::configure(light.texture(), GL_LINEAR, GL_CLAMP_TO_EDGE);
    // A texel of the small sky is already as wide as a look.
    gl::configure(layers.sky, quality == Quality::High ? GL_LINEAR : GL_NEAREST, GL_CLAMP_TO_EDGE);
    const gl::Canvas* source = &light;
    for (gl::Canvas& smaller : shrunk_) {
        const int shrinking = std::clamp(source->size().y / (2 * bloomRows), 2, 6);
        smaller.begin((source->size() + shrinking - 1) / shrinking, format);
        shrink_.use();
        shrink_.set("sceneTexture", source->texture());
        shrink_.set("skyTexture", layers.sky);
        shrink_.set("backdrop", glm::vec4(layers.hold, layers.skyFloor));
        shrink_.set("spread", 0.25F / glm::vec2(smaller.size()));
        shrink_.set("limits", glm::vec2(source == &light ? 1.2F : 0, 12) * scene.lightUnit);
        painter.fillViewport();
        source = &smaller;
        if (smaller.size().y <= 3 * bloomRows) break;
    }

    const glm::ivec2 size = {glm::clamp(bloomRows * light.size().x / light.size().y, 1, 16 * bloomRows), bloomRows};
    for (int axis = 0; axis < 2; ++axis) {
        gl::Canvas& blurred = blurred_[static_cast<std::size_t>(axis)];
        glm::vec2 stride(0);
        stride[axis] = 1.2F / static_cast<float>(size[axis]);
        blurred.begin(size, format);
        blur_.use();
        blur_.set("source", source->texture());
        blur_.set("stride", stride);
        blur_.set("gain", axis == 0 ? strength : 1.0);
        painter.fillViewport();
        source = &blurred;
    }
}

}  // namespace storm
