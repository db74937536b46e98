#pragma once

#include <glm/mat4x4.hpp>
#include <span>

#include "scene/assets/textures/textures.h"
#include "scene/render/gl/program.h"
#include "scene/render/gl/texture_array.h"
#include "scene/render/objects/scene_object.h"
#include "scene/render/objects/shadow_map.h"
#include "scene/render/pass_context.h"
#include "scene/render/sky/cloud_textures.h"

namespace storm {

/// Draws lit objects into the target that is bound.
class ObjectPass {
public:
    struct Inputs {
        std::span<const SceneObject> objects;
        CloudTextures clouds;
        ShadowMap shadowMap;
        /// Only per-pixel shading reads it.
        OcclusionVolume occlusion;
    };

    /// `patterns` has one image for each Pattern.
    explicit ObjectPass(std::span<const MipChain> patterns);

    void startPrograms(const QualitySettings& quality);
    /// Draws all objects as the camera sees them.
    void draw(const PassContext& context, const Inputs& inputs);
    /// Draws those that the sea reflects.
    void drawReflected(const PassContext& context, const Inputs& inputs, const glm::mat4& viewProjection);

private:
    gl::ActiveProgram useProgram(const PassContext& context, const Inputs& inputs, const glm::mat4& viewProjection,
                                 ObjectShading shading, bool isSkinned);

    gl::Program program_{"objects/object.vert", "objects/object.frag"};
    TextureArray patterns_;
};

}  // namespace storm
