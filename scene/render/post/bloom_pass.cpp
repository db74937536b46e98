#include "scene/render/post/bloom_pass.h"

#include <algorithm>
#include <cmath>

namespace storm {
namespace {

constexpr int bloomRows = 60;

}  // namespace

void BloomPass::startPrograms() {
    downsampleProgram_.start();
    blurProgram_.start();
}

void BloomPass::draw(DrawSubmitter& submitter, const gl::RenderTarget& hdr, const Grade& grade, bool wrapsAround) {
    linear_.set(GL_TEXTURE_WRAP_S, wrapsAround ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    const gl::RenderTarget& highlights = downsample(submitter, hdr, grade);

    constexpr int maxAspectRatio = 16;
    constexpr float texelsBetweenTaps = 1.2F;
    const int columns = std::clamp(bloomRows * hdr.size().x / hdr.size().y, 1, maxAspectRatio * bloomRows);
    const glm::ivec2 size = {columns, bloomRows};
    const glm::vec2 tapOffset = texelsBetweenTaps / glm::vec2(size);
    blurredInX_.begin(size);
    blur(submitter, highlights, {tapOffset.x, 0}, grade.bloom);
    result_.begin(size);
    blur(submitter, blurredInX_, {0, tapOffset.y}, 1);
}

gl::SampledTexture BloomPass::texture() const { return gl::withSampler(result_.texture(), linear_); }

const gl::RenderTarget& BloomPass::downsample(DrawSubmitter& submitter, const gl::RenderTarget& hdr,
                                              const Grade& grade) {
    // The image is already exposed. These limits are scaled likewise, so that the exposure does not change what glows.
    const double threshold = 1.2 * std::exp2(grade.exposure);
    const double maxBrightness = 12 * std::exp2(grade.exposure);

    const gl::RenderTarget* source = &hdr;
    for (gl::RenderTarget& level : levels_) {
        const int factor = std::clamp(source->size().y / (2 * bloomRows), 2, 6);
        level.begin((source->size() + factor - 1) / factor);
        gl::ActiveProgram program = downsampleProgram_.use();
        program.setTexture("source", gl::withSampler(source->texture(), linear_));
        program.set("tapOffset", 0.25F / glm::vec2(level.size()));
        program.set("threshold", source == &hdr ? threshold : 0);
        program.set("maxBrightness", maxBrightness);
        submitter.drawFullscreenTriangle();
        source = &level;
        if (level.size().y <= 3 * bloomRows) break;
    }
    return *source;
}

void BloomPass::blur(DrawSubmitter& submitter, const gl::RenderTarget& source, glm::vec2 tapOffset, double gain) {
    gl::ActiveProgram program = blurProgram_.use();
    program.setTexture("source", gl::withSampler(source.texture(), linear_));
    program.set("tapOffset", tapOffset);
    program.set("gain", gain);
    submitter.drawFullscreenTriangle();
}

}  // namespace storm
