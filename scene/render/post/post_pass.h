#pragma once

#include <optional>

#include "scene/preset/preset.h"
#include "scene/render/gl/draw_submitter.h"
#include "scene/render/gl/gl.h"
#include "scene/render/gl/program.h"
#include "scene/render/gl/render_target.h"
#include "scene/render/render_settings.h"

namespace storm {

/// Turns the HDR image into the finished picture: antialiasing, bloom, vignette, tone mapping, grading and dither.
class PostPass {
public:
    struct Inputs {
        const gl::Texture& hdr;
        gl::SampledTexture bloom;
        const Grade& grade;
    };

    void startPrograms(const RenderSettings& settings);
    /// With an `opacity` below 1, the picture is blended over what the framebuffer holds.
    void draw(DrawSubmitter& submitter, const Inputs& inputs, const RenderSettings& settings, GLuint framebuffer,
              double opacity);

    /// Counts the values that go into the grade's curve, in a small copy of the picture.
    Histogram histogram(DrawSubmitter& submitter, const Inputs& inputs);

private:
    void setUniforms(gl::ActiveProgram& program, const Inputs& inputs, const RenderSettings& settings,
                     double opacity) const;
    void bakeGradeLut(const Grade& grade);

    gl::Program program_{"post/post.vert", "post/post.frag"};
    gl::Sampler nearest_{GL_NEAREST};
    gl::Sampler linear_{GL_LINEAR};
    gl::RenderTarget thumbnail_{GL_RGBA8};
    gl::Texture gradeLut_;
    std::optional<Grade> bakedGrade_;
};

}  // namespace storm
