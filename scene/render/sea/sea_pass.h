#pragma once

#include <span>

#include "scene/assets/textures/textures.h"
#include "scene/render/gl/geometry.h"
#include "scene/render/gl/gl.h"
#include "scene/render/gl/program.h"
#include "scene/render/gl/recent_cache.h"
#include "scene/render/gl/texture_array.h"
#include "scene/render/objects/shadow_map.h"
#include "scene/render/pass_context.h"
#include "scene/render/sea/foam_decals.h"
#include "scene/render/sea/hull_buffers.h"
#include "scene/render/sea/sea_mesh.h"
#include "scene/render/sky/cloud_textures.h"

namespace storm {

/// Draws the water.
class SeaPass {
public:
    /// What the water is shadowed by, and what it reflects.
    struct Inputs {
        CloudTextures clouds;
        ShadowMap shadowMap;
        const gl::Texture& skyMap;
        const gl::Texture& shipReflection;
    };

    explicit SeaPass(std::span<const MipChain> rippleMaps);

    void startPrograms(const QualitySettings& quality);
    void draw(const PassContext& context, const Inputs& inputs);

private:
    /// Null for the built-in ship.
    const HullBuffers* hullOf(const Frame& frame);
    void drawSkirt(const PassContext& context, const Inputs& inputs, const FoamDecals& decals);
    void drawPatches(const PassContext& context, const Inputs& inputs, const FoamDecals& decals, bool isNearShip);
    void setUniforms(gl::ActiveProgram& program, const PassContext& context, const Inputs& inputs,
                     const FoamDecals& decals) const;
    [[nodiscard]] const gl::Sampler& reflectionSampler(const PassContext& context) const;
    [[nodiscard]] const gl::Sampler& skySampler(const PassContext& context) const;

    gl::Program patchProgram_{"sea/sea.vert", "sea/sea.frag"};
    gl::Program skirtProgram_{"sea/skirt.vert", "sea/sea.frag"};
    gl::Sampler nearest_{GL_NEAREST};
    gl::Sampler linear_{GL_LINEAR};
    gl::Sampler trilinear_{GL_LINEAR_MIPMAP_LINEAR};
    gl::Sampler blurred_{GL_LINEAR_MIPMAP_NEAREST};
    TextureArray rippleMaps_;
    SeaMesh mesh_;
    /// The wall of water that stands on the rail where a wave is higher than the ship's side.
    MeshBuffers skirt_;
    RecentCache<std::shared_ptr<const PlacedModel>, HullBuffers> hulls_;
};

}  // namespace storm
