#pragma once

#include "scene/render/painter.h"
#include "scene/render/program.h"

namespace storm {

/// Gathers linear light: the bands of a sample into a whole, and the samples into their mean.
class LightBuffer {
public:
    /// The rows of `target` that one step draws. They overlap their neighbours, since filters reach across.
    static Target bandOf(const Target& target, int step);

    /// Makes the place to draw that band, and clears it to `backdrop`.
    void beginStep(const Target& band, glm::vec3 backdrop);
    void endStep(Painter& painter, const Target& target, int step);

    void load(glm::ivec2 size, std::span<const std::uint16_t> halves);
    /// The mean of the samples that are whole. Its alpha is high where an edge may be stepped.
    [[nodiscard]] const gl::Canvas& light() const { return *light_; }

private:
    void addSample(Painter& painter, int sample);

    gl::Canvas drawn_{GL_RGBA16F, GL_DEPTH_COMPONENT24};
    gl::Canvas resolved_;
    gl::Canvas whole_;
    /// Half floats would round away the later samples, and WebGL 2 cannot blend whole ones. So these take turns.
    std::array<gl::Canvas, 2> sums_ = {gl::Canvas(GL_RGBA32F), gl::Canvas(GL_RGBA32F)};
    gl::Canvas mean_;
    const gl::Canvas* light_ = &drawn_;
    gl::Program average_{"lib/screen.vert", "develop/average.frag"};
    gl::Sampler nearest_ = gl::sampler(GL_NEAREST);
};

}  // namespace storm
