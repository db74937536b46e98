#pragma once

#include <array>
#include <cstdint>
#include <glm/glm.hpp>
#include <span>

#include "scene/render/gl/draw_submitter.h"
#include "scene/render/gl/gl.h"
#include "scene/render/gl/program.h"
#include "scene/render/gl/render_target.h"
#include "scene/render/render_settings.h"

namespace storm {

/// Builds the HDR image slice by slice. The slices are joined into a sample, and
/// the samples are averaged. A stage that a picture does not need is skipped, and costs no copy.
class HdrAccumulator {
public:
    /// The rows of the picture that are drawn for this slice.
    static RenderSettings bandOf(const RenderSettings& settings, const Slice& slice);

    /// Binds and clears the target for that band. Both take the settings of the whole picture.
    void beginSlice(const RenderSettings& settings, const Slice& slice, glm::vec3 clearColor);
    void endSlice(DrawSubmitter& submitter, const RenderSettings& settings, const Slice& slice);

    /// The mean of the finished samples, in linear light. Its alpha is high where an edge may need antialiasing.
    [[nodiscard]] const gl::RenderTarget& image() const { return image_; }
    /// Replaces it with rows of RGBA half floats.
    void setImage(glm::ivec2 size, std::span<const std::uint16_t> halfFloats);

private:
    /// Where a whole sample goes. If there is only one, it is the image.
    gl::RenderTarget& sampleTarget(const RenderSettings& settings);
    void copyBandToSample(const RenderSettings& settings, const Slice& slice);
    void addSampleToMean(DrawSubmitter& submitter, int sampleIndex);

    gl::RenderTarget band_{GL_RGBA16F, GL_DEPTH_COMPONENT32F};
    gl::RenderTarget resolvedBand_;
    gl::RenderTarget sample_{GL_RGBA16F, GL_DEPTH_COMPONENT32F};
    /// Half floats would round the later samples away, and WebGL 2 cannot blend 32-bit floats. So these two ping-pong.
    std::array<gl::RenderTarget, 2> means_ = {gl::RenderTarget(GL_RGBA32F), gl::RenderTarget(GL_RGBA32F)};
    gl::RenderTarget image_{GL_RGBA16F, GL_DEPTH_COMPONENT32F};
    gl::Program averageProgram_{"lib/screen.vert", "post/average.frag"};
    gl::Sampler nearest_{GL_NEAREST};
};

}  // namespace storm
