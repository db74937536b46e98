#include "scene/render/develop_pass.h"

#include <glm/gtc/type_precision.hpp>

#include "scene/params/grading.h"

namespace storm {
namespace {

/// Each level of the output gets several entries, even where the curve is steep.
constexpr int tableSize = 2048;

}  // namespace

DevelopPass::DevelopPass() {
    baked_.curve.points.reserve(Curve::maxPoints);
    bake(baked_);
}

void DevelopPass::draw(Painter& painter, const Source& source, const Target& target, GLuint framebuffer,
                       double opacity) {
    if (baked_ != source.grade) bake(source.grade);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, target.size.x, target.size.y);
    if (opacity < 1) gl::drawBlended();
    gl::Program& program = graded_.use(target.detail.multisamples * target.samples() == 1);
    program.set("gradeTable", gradeTable_, target.detail.filtersFinely ? linear_ : nearest_);
    program.set("opacity", opacity);
    program.set("brightness", 1 - source.grade.fade);
    // A little over one level of the output, so that it outlives video. Black stays black.
    program.set("dither", source.grade.fade < 1 ? 1.4 / (std::exp2(target.bits) - 1) : 0);
    paint(painter, program, source, target);
    gl::drawFlat();
}

Histogram DevelopPass::histogram(Painter& painter, const Source& source) {
    constexpr int side = 96;
    if (!ungraded_) ungraded_.emplace("develop/develop.vert", "develop/develop.frag");
    thumbnail_.begin({side, side});
    paint(painter, ungraded_->use(), source, {thumbnail_.size()});

    std::array<glm::u8vec4, std::size_t{side}* side> pixels = {};
    glReadPixels(0, 0, side, side, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    Histogram counts = {};
    for (const glm::u8vec4 pixel : pixels) {
        for (const int root : {pixel.r, pixel.g, pixel.b})
            ++counts[static_cast<std::size_t>(displayValueOf(root / 255.0) * (counts.size() - 0.5))];
    }
    return counts;
}

void DevelopPass::paint(Painter& painter, gl::Program& program, const Source& source, const Target& target) {
    const Crop crop = target.inPicture();
    program.set("light", source.light.texture(), nearest_);
    program.set("glow", source.bloom.glow(), source.bloom.sampler());
    program.set("tile", glm::vec4(crop.origin, target.size));
    program.set("pictureSize", glm::vec2(crop.pictureSize));
    program.set("saturation", source.grade.saturation);
    program.set("vignette", source.grade.vignette);
    painter.fillViewport();
}

void DevelopPass::bake(const Grade& grade) {
    std::array<std::array<float, tableSize>, 3> rows = {};
    for (std::size_t i = 0; i < tableSize; ++i) {
        // Black and white are exact.
        const double root = i == 0 ? 0 : i + 1 == tableSize ? 1 : (static_cast<double>(i) + 0.5) / tableSize;
        const glm::vec3 graded = gradeValue(grade, displayValueOf(root));
        for (int channel = 0; auto& row : rows) row[i] = graded[channel++];
    }
    glBindTexture(GL_TEXTURE_2D, gradeTable_.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R16F, tableSize, 3, 0, GL_RED, GL_FLOAT, rows.data());
    baked_ = grade;
}

}  // namespace storm
