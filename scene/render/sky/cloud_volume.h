#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/type_precision.hpp>
#include <span>

#include "scene/render/gl/gl.h"
#include "scene/render/gl/program.h"
#include "scene/render/gl/recent_cache.h"
#include "scene/render/gl/render_target.h"
#include "scene/render/pass_context.h"
#include "scene/render/sky/cloud_textures.h"

namespace storm {

/// Bakes the shape of the clouds, and the light within them, into a 3D texture. That tiles and drifts as a whole, so it
/// is baked again only when the sky, the sun or the wind changes.
class CloudVolume {
public:
    explicit CloudVolume(std::span<const glm::u8vec4> billows);

    CloudTextures update(const PassContext& context);

private:
    /// All that the shape depends on.
    struct ShapeKey {
        glm::ivec3 size;
        float cover;
        float kind;

        bool operator==(const ShapeKey&) const = default;
    };

    /// All that the light depends on. The direction of the sun is in the wind's axes.
    struct LightKey {
        ShapeKey shape;
        glm::vec3 sunDirection;

        bool operator==(const LightKey&) const = default;
    };

    struct LitClouds {
        gl::Texture volume;
        gl::RenderTarget base{GL_RGBA8};
    };

    void bakeShape(DrawSubmitter& submitter, const ShapeKey& key, const gl::Texture& result);
    void bakeLight(DrawSubmitter& submitter, const LightKey& key, const gl::Texture& shape, LitClouds& result);
    void drawLayers(DrawSubmitter& submitter, const gl::ActiveProgram& program, const gl::Texture& volume,
                    glm::ivec3 size) const;

    gl::Program shapeProgram_{"lib/screen.vert", "sky/shape.frag"};
    gl::Program lightProgram_{"lib/screen.vert", "sky/light.frag"};
    gl::Sampler repeating_{GL_LINEAR, GL_REPEAT};
    /// Repeats sideways, but not up and down.
    gl::Sampler volumeSampler_{GL_LINEAR, GL_REPEAT};
    gl::Framebuffer framebuffer_;
    gl::Texture billows_;
    RecentCache<ShapeKey, gl::Texture> shapes_;
    RecentCache<LightKey, LitClouds> litClouds_;
};

}  // namespace storm
