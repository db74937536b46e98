#pragma once

#include <array>
#include <glm/vec2.hpp>

#include "scene/preset/preset.h"
#include "scene/render/gl/draw_submitter.h"
#include "scene/render/gl/gl.h"
#include "scene/render/gl/program.h"
#include "scene/render/gl/render_target.h"

namespace storm {

/// Makes the glow around bright things. It blurs at one fixed height, so it looks the same in a picture of any size.
class BloomPass {
public:
    void startPrograms();
    /// In a panorama, the glow `wrapsAround` from one side to the other.
    void draw(DrawSubmitter& submitter, const gl::RenderTarget& hdr, const Grade& grade, bool wrapsAround);

    /// The result of the last `draw`.
    [[nodiscard]] gl::SampledTexture texture() const;

private:
    /// Keeps what is bright, and downsamples it in a few steps. Returns the smallest level.
    const gl::RenderTarget& downsample(DrawSubmitter& submitter, const gl::RenderTarget& hdr, const Grade& grade);
    /// Blurs into the target that is bound. `tapOffset` is the distance between two taps, in uv.
    void blur(DrawSubmitter& submitter, const gl::RenderTarget& source, glm::vec2 tapOffset, double gain);

    gl::Program downsampleProgram_{"lib/screen.vert", "post/bloom_downsample.frag"};
    gl::Program blurProgram_{"lib/screen.vert", "post/bloom_blur.frag"};
    gl::Sampler linear_{GL_LINEAR};
    std::array<gl::RenderTarget, 3> levels_;
    gl::RenderTarget blurredInX_;
    gl::RenderTarget result_;
};

}  // namespace storm
