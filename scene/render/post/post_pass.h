#pragma once

#include <glm/gtc/type_precision.hpp>

#include "scene/preset/grading.h"
#include "scene/render/post/bloom_pass.h"
#include "scene/render/renderer.h"

namespace storm {

/// From linear light to the finished picture.
class PostPass {
public:
    struct Source {
        const gl::RenderTarget& light;
        const BloomPass& bloom;
        const Grade& grade;
    };

    /// With an `opacity` below 1, the picture is laid over what the framebuffer holds.
    void draw(DrawStats& stats, const Source& source, const RenderSettings& target, GLuint framebuffer,
              double opacity) {
        if (baked_ != source.grade) bake(source.grade);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glViewport(0, 0, target.size.x, target.size.y);
        gl::beginDrawing(opacity < 1 ? gl::Drawing::Overlaid : gl::Drawing::Flat);
        program_.use("GRADED", target.quality.multisamples * target.samples() == 1 ? "SMOOTHS_EDGES" : "");
        program_.set("gradeTable", gradeTable_, target.quality.filtersFinely ? linear_ : nearest_);
        program_.set("opacity", opacity);
        program_.set("brightness", 1 - source.grade.fade);
        // A little over one level of the output, so that it outlives video. Black stays black.
        program_.set("dither", source.grade.fade < 1 ? 1.4 / (std::exp2(target.bits) - 1) : 0);
        paint(stats, source, target);
    }

    Histogram histogram(DrawStats& stats, const Source& source) {
        constexpr std::size_t side = 96;
        thumbnail_.begin({side, side});
        program_.use();
        paint(stats, source, {thumbnail_.size()});

        std::array<glm::u8vec4, side* side> pixels = {};
        thumbnail_.read(GL_UNSIGNED_BYTE, pixels.data());
        Histogram counts = {};
        for (const glm::u8vec4 pixel : pixels) {
            for (const int root : {pixel.r, pixel.g, pixel.b})
                ++counts[static_cast<std::size_t>(displayValueOf(root / 255.0) * (counts.size() - 0.5))];
        }
        return counts;
    }

private:
    void paint(DrawStats& stats, const Source& source, const RenderSettings& target) {
        source.bloom.bind(program_);
        program_.set("light", source.light.texture(), nearest_);
        program_.set("tile", glm::vec4(target.inPicture().origin, target.size));
        program_.set("pictureSize", glm::vec2(target.inPicture().pictureSize));
        program_.set("saturation", source.grade.saturation);
        program_.set("vignette", source.grade.vignette);
        stats.fillViewport();
    }

    void bake(const Grade& grade) {
        // Each level of the output gets several entries, even where the curve is steep.
        constexpr std::size_t entries = 2048;
        std::array<std::array<float, entries>, 3> rows = {};
        for (std::size_t i = 0; i < entries; ++i) {
            // Black and white are exact.
            const double root = i == 0 ? 0 : i + 1 == entries ? 1 : (static_cast<double>(i) + 0.5) / entries;
            const glm::vec3 graded = gradeValue(grade, displayValueOf(root));
            for (int channel = 0; auto& row : rows) row[i] = graded[channel++];
        }
        glBindTexture(GL_TEXTURE_2D, gradeTable_.name());
        glTexImage2D(GL_TEXTURE_2D, 0, GL_R16F, entries, 3, 0, GL_RED, GL_FLOAT, rows.data());
        baked_ = grade;
    }

    gl::Program program_{"post/post.vert", "post/post.frag"};
    gl::Sampler nearest_{GL_NEAREST};
    gl::Sampler linear_{GL_LINEAR};
    gl::RenderTarget thumbnail_{GL_RGBA8};
    gl::Texture gradeTable_;
    std::optional<Grade> baked_;
};

}  // namespace storm
