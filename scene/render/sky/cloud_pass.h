#pragma once

#include <string_view>

#include "scene/render/gl/gl.h"
#include "scene/render/gl/program.h"
#include "scene/render/gl/render_target.h"
#include "scene/render/pass_context.h"
#include "scene/render/sky/cloud_textures.h"

namespace storm {

/// Ray-marches the clouds. They are expensive and soft, so they are drawn at a low resolution into targets of their
/// own.
class CloudPass {
public:
    /// Draws the whole sky, for the sea to reflect.
    const gl::Texture& drawSkyMap(const PassContext& context, const CloudTextures& clouds);
    /// Draws the part of the sky that the camera sees.
    CloudImage drawView(const PassContext& context, const CloudTextures& clouds);

private:
    gl::ActiveProgram useProgram(const PassContext& context, const CloudTextures& clouds,
                                 std::string_view projectionMacro);

    gl::Program program_{"sky/view.vert", "sky/clouds.frag"};
    gl::Sampler linear_{GL_LINEAR};
    gl::RenderTarget skyMap_;
    gl::RenderTarget view_;
};

}  // namespace storm
