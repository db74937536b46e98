#pragma once

#include "scene/render/take.h"

namespace storm {

/// The ship's depth as the sun sees it, which `lib/shadow.glsl` reads.
struct Shadow {
    Shadow() { comparing.set(GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE); }

    void bind(gl::Program& program) const {
        program.set("shadowMap", depth.texture(), comparing);
        program.set("shadowTexel", 1.0 / depth.size().x);
    }

    gl::Canvas depth{GL_NONE, GL_DEPTH_COMPONENT16};
    gl::Sampler comparing{GL_LINEAR};
};

}  // namespace storm
