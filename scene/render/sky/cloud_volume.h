#pragma once

#include <glm/glm.hpp>
#include <span>
#include <vector>

#include "scene/render/gl/gl.h"
#include "scene/render/gl/render_target.h"
#include "scene/render/pass_context.h"
#include "scene/render/sky/cloud_shape.h"
#include "scene/render/sky/cloud_textures.h"

namespace storm {

/// All that a cloud volume depends on. It tiles and drifts as a whole, so time is no part of it.
struct CloudKey {
    CloudShape::Settings shape;
    /// In the wind's axes.
    glm::vec3 sunDirection = {};
    bool operator==(const CloudKey&) const = default;
};

CloudKey cloudKeyOf(const PassContext& context);

/// The shape of the clouds, and the light within them, in a 3D texture. CloudBaker fills it, a few layers at a time.
class CloudVolume {
public:
    /// What is baked already is kept, as far as it is the same.
    void aimFor(const CloudKey& key);
    [[nodiscard]] const CloudKey& key() const { return key_; }
    [[nodiscard]] bool isDone() const { return litLayers_ > 0 && litLayers_ == key_.shape.size.z; }

private:
    friend class CloudBaker;

    CloudKey key_;
    int shapedLayers_ = 0;
    int litLayers_ = 0;
    CloudShape shape_;
    gl::Texture lit_;
    /// The lowest layer again, as a 2D texture, which is cheaper to read.
    gl::RenderTarget base_{GL_RGBA8};
};

/// It works on the CPU, because shaders would take a software renderer many times as long.
class CloudBaker {
public:
    /// `billows` must outlive it.
    explicit CloudBaker(std::span<const glm::u8vec4> billows);

    /// Does about this fraction of the work of a whole volume, or what is left of it.
    void bake(CloudVolume& volume, double fraction = 1);
    [[nodiscard]] CloudTextures texturesOf(const CloudVolume& volume) const;

private:
    /// These make the next `count` layers.
    void bakeShape(CloudVolume& volume, int count) const;
    void bakeLight(CloudVolume& volume, int count);

    std::span<const glm::u8vec4> billows_;
    gl::Texture billowTexture_;
    gl::Sampler repeating_{GL_LINEAR, GL_REPEAT};
    /// Repeats sideways, but not up and down.
    gl::Sampler volumeSampler_{GL_LINEAR, GL_REPEAT};
    /// The layers on their way to the texture.
    std::vector<glm::u8vec4> texels_;
};

}  // namespace storm
