#pragma once

#include <span>

#include "scene/render/gl/gl.h"
#include "scene/render/gl/program.h"
#include "scene/render/gl/render_target.h"
#include "scene/render/objects/scene_object.h"
#include "scene/render/objects/shadow_map.h"
#include "scene/render/pass_context.h"

namespace storm {

/// Draws the objects that cast a shadow into a shadow map, which covers the ship's bounding sphere.
class ShadowPass {
public:
    ShadowPass();

    void startPrograms();
    ShadowMap draw(const PassContext& context, std::span<const SceneObject> objects);

private:
    gl::Program program_{"objects/object.vert", "lib/nothing.frag"};
    gl::RenderTarget target_{GL_NONE, GL_DEPTH_COMPONENT16};
    gl::Sampler comparing_{GL_LINEAR};
};

}  // namespace storm
