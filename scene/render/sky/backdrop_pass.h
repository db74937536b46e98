#pragma once

#include "scene/render/gl/gl.h"
#include "scene/render/gl/program.h"
#include "scene/render/pass_context.h"
#include "scene/render/sky/cloud_textures.h"

namespace storm {

/// Draws the sky on the far plane: the enlarged image of the clouds, with the sun, the moon and the stars behind them.
class BackdropPass {
public:
    void startPrograms();
    void draw(const PassContext& context, const SkyTextures& sky);

private:
    gl::Program program_{"sky/view.vert", "sky/backdrop.frag"};
    gl::Sampler linear_{GL_LINEAR};
};

}  // namespace storm
