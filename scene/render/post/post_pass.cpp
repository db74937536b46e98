#include "scene/render/post/post_pass.h"

#include <array>
#include <cmath>
#include <cstddef>
#include <glm/glm.hpp>
#include <glm/gtc/type_precision.hpp>

#include "scene/preset/grading.h"

namespace storm {
namespace {

/// Enough that each level of the output gets several entries, even where the curve is steep.
constexpr std::size_t gradeLutSize = 2048;

/// The input at the centre of an entry. The two ends are moved out, so that black and white are exact.
double gradeLutInput(std::size_t entry) {
    if (entry == 0) return 0;
    if (entry + 1 == gradeLutSize) return 1;
    return (static_cast<double>(entry) + 0.5) / gradeLutSize;
}

gl::Macros postMacros(const RenderSettings& settings) {
    const bool isAliased = settings.quality.multisamples == 1 && settings.samples() == 1;
    return {"GRADED", gl::macroIf(isAliased, "SMOOTHS_EDGES")};
}

double ditherAmplitude(const Grade& grade, int bits) {
    // A picture that has faded out is pure black.
    if (grade.fade >= 1) return 0;
    // A little more than one level of the output, so that it survives video compression.
    constexpr double levels = 1.4;
    return levels / (std::exp2(bits) - 1);
}

}  // namespace

void PostPass::startPrograms(const RenderSettings& settings) { program_.start(postMacros(settings)); }

void PostPass::draw(DrawSubmitter& submitter, const Inputs& inputs, const RenderSettings& settings, GLuint framebuffer,
                    double opacity) {
    if (bakedGrade_ != inputs.grade) bakeGradeLut(inputs.grade);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, settings.size.x, settings.size.y);
    gl::setRenderState(opacity < 1 ? gl::RenderState::Overlay : gl::RenderState::Replace);

    gl::ActiveProgram program = program_.use(postMacros(settings));
    const gl::Sampler& lutSampler = settings.quality.interpolatesGradeLut ? linear_ : nearest_;
    program.setTexture("gradeLut", gl::withSampler(gradeLut_, lutSampler));
    setUniforms(program, inputs, settings, opacity);
    submitter.drawFullscreenTriangle();
}

Histogram PostPass::histogram(DrawSubmitter& submitter, const Inputs& inputs) {
    constexpr std::size_t side = 96;
    constexpr std::size_t pixelCount = side * side;
    thumbnail_.begin({side, side});
    gl::ActiveProgram program = program_.use();
    setUniforms(program, inputs, {.size = thumbnail_.size()}, 1);
    submitter.drawFullscreenTriangle();

    std::array<glm::u8vec4, pixelCount> pixels = {};
    thumbnail_.readPixels(GL_UNSIGNED_BYTE, pixels.data());
    Histogram counts = {};
    for (const glm::u8vec4 pixel : pixels) {
        for (const int channel : {pixel.r, pixel.g, pixel.b}) {
            const auto bin = static_cast<std::size_t>(displayValueOf(channel / 255.0) * (counts.size() - 0.5));
            ++counts[bin];
        }
    }
    return counts;
}

void PostPass::setUniforms(gl::ActiveProgram& program, const Inputs& inputs, const RenderSettings& settings,
                           double opacity) const {
    const Grade& grade = inputs.grade;
    program.setTexture("bloom", inputs.bloom);
    program.setTexture("hdr", gl::withSampler(inputs.hdr, nearest_));
    program.set("tileRect", glm::vec4(settings.inPicture().origin, settings.size));
    program.set("pictureSize", glm::vec2(settings.inPicture().pictureSize));
    program.set("texelSize", 1.0F / glm::vec2(settings.size));
    program.set("vignetteStrength", 2 * grade.vignette);
    program.set("saturation", grade.saturation);
    program.set("outputGain", (1 - grade.fade) * opacity);
    program.set("ditherAmplitude", ditherAmplitude(grade, settings.bits) * opacity);
    program.set("opacity", opacity);
}

void PostPass::bakeGradeLut(const Grade& grade) {
    std::array<std::array<float, gradeLutSize>, 3> rows = {};
    for (std::size_t entry = 0; entry < gradeLutSize; ++entry) {
        const glm::vec3 graded = gradeValue(grade, displayValueOf(gradeLutInput(entry)));
        rows[0][entry] = graded.r;
        rows[1][entry] = graded.g;
        rows[2][entry] = graded.b;
    }
    glBindTexture(GL_TEXTURE_2D, gradeLut_.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R16F, gradeLutSize, 3, 0, GL_RED, GL_FLOAT, rows.data());
    bakedGrade_ = grade;
}

}  // namespace storm
