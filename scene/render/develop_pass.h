#pragma once

#include "scene/render/bloom_pass.h"
#include "scene/render/program.h"
#include "scene/render/renderer.h"

namespace storm {

/// From linear light to the finished picture.
class DevelopPass {
public:
    struct Source {
        const gl::Canvas& light;
        const BloomPass& bloom;
        const Grade& grade;
    };

    DevelopPass();
    /// With an `opacity` below 1, the picture is laid over what the framebuffer holds.
    void draw(Painter& painter, const Source& source, const Target& target, GLuint framebuffer, double opacity);
    Histogram histogram(Painter& painter, const Source& source);

private:
    void paint(Painter& painter, gl::Program& program, const Source& source, const Target& target);
    void bake(const Grade& grade);

    gl::SwitchedProgram graded_{"develop/develop.vert", "develop/develop.frag", "SMOOTHS_EDGES", "GRADED"};
    /// Made when it is first needed, which for most runs is never.
    std::optional<gl::Program> ungraded_;
    gl::Sampler nearest_ = gl::sampler(GL_NEAREST);
    gl::Sampler linear_ = gl::sampler(GL_LINEAR);
    gl::Canvas thumbnail_{GL_RGBA8};
    gl::Texture gradeTable_;
    Grade baked_;
};

}  // namespace storm
