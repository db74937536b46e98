#pragma once

#include "scene/render/pass_context.h"

namespace storm {

/// Gathers linear light: the bands of a sample into a whole, and the samples into their mean.
class HdrAccumulator {
public:
    /// The rows of `target` that one step draws.
    static RenderSettings bandOf(const RenderSettings& target, int step) {
        if (target.bands() == 1) return target;
        RenderSettings band = target;
        band.size.y = target.bandRows + 2 * overlap;
        band.crop = target.inPicture();
        band.crop->origin.y += step % target.bands() * target.bandRows - overlap;
        return band;
    }

    /// Makes the place to draw that band.
    void beginStep(const RenderSettings& band, glm::vec3 backdrop) {
        drawn_.clear(band.size, {backdrop, 1}, band.quality.multisamples);
    }

    void endStep(DrawStats& stats, const RenderSettings& target, int step) {
        const int band = step % target.bands();
        light_ = target.quality.multisamples > 1 ? &resolved_.copy(drawn_, drawn_.size()) : &drawn_;
        if (target.bands() > 1) light_ = &whole_.copy(*light_, target.size, band * target.bandRows, overlap);
        if (target.samples() > 1 && band + 1 == target.bands()) addSample(stats, step / target.bands());
    }

    void load(glm::ivec2 size, std::span<const std::uint16_t> halves) {
        whole_.begin(size);
        glBindTexture(GL_TEXTURE_2D, whole_.texture().name());
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size.x, size.y, GL_RGBA, GL_HALF_FLOAT, halves.data());
        light_ = &whole_;
    }

    /// The mean of the samples that are whole. Its alpha is high where an edge may be stepped.
    [[nodiscard]] const gl::RenderTarget& light() const { return *light_; }

private:
    /// The rows that a band shares with each neighbour, since filters reach across.
    static constexpr int overlap = 4;

    void addSample(DrawStats& stats, int sample) {
        gl::RenderTarget& sum = sums_[static_cast<std::size_t>(sample % 2)];
        const gl::RenderTarget& earlier = sample == 0 ? *light_ : sums_[static_cast<std::size_t>(1 - sample % 2)];
        sum.begin(light_->size());
        average_.use().set("share", 1.0 / (sample + 1));
        average_.set("earlier", earlier.texture(), nearest_);
        average_.set("latest", light_->texture(), nearest_);
        stats.fillViewport();
        light_ = &mean_.copy(sum, sum.size());
    }

    gl::RenderTarget drawn_{GL_RGBA16F, GL_DEPTH_COMPONENT24};
    gl::RenderTarget resolved_;
    gl::RenderTarget whole_;
    /// Half floats would round away the later samples, and WebGL 2 cannot blend whole ones. So these take turns.
    std::array<gl::RenderTarget, 2> sums_ = {gl::RenderTarget(GL_RGBA32F), gl::RenderTarget(GL_RGBA32F)};
    gl::RenderTarget mean_;
    const gl::RenderTarget* light_ = &drawn_;
    gl::Program average_{"lib/screen.vert", "post/average.frag"};
    gl::Sampler nearest_{GL_NEAREST};
};

}  // namespace storm
