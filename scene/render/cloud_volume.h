#pragma once

#include <glm/gtc/type_precision.hpp>

#include "scene/render/program.h"
#include "scene/render/uniforms.h"

namespace storm {

/// The clouds' shape and the light within them, which `sky/volume.glsl` reads. It tiles, and drifts as a whole, so it
/// is made again only when the sky, the sun or the wind changes. The last two are kept, since a crossfade shows both.
class CloudVolume {
public:
    explicit CloudVolume(std::span<const glm::u8vec4> billows);

    void update(const Take& take);
    void bind(gl::Program& program) const {
        program.set("cloudVolume", volumes_[latest_].lit, slab_, GL_TEXTURE_3D);
        program.set("cloudBase", volumes_[latest_].base.texture(), tiled_);
    }
    void bindBillows(gl::Program& program) const { program.set("billows", billows_, tiled_, GL_TEXTURE_3D); }

private:
    void paint(Painter& painter, const gl::Program& program, const gl::Texture& volume, glm::ivec3 size);

    gl::Program shaping_{"lib/screen.vert", "sky/shape.frag"};
    gl::Program lighting_{"lib/screen.vert", "sky/light.frag"};
    gl::Sampler tiled_ = gl::sampler(GL_LINEAR, GL_REPEAT);
    gl::Sampler slab_ = gl::sampler(GL_LINEAR, GL_REPEAT);
    gl::Framebuffer framebuffer_;
    gl::Texture billows_;
    struct Volume {
        gl::Texture shape;
        gl::Texture lit;
        gl::Canvas base{GL_RGBA8};
        /// What each of the two was made from.
        std::tuple<int, double, double> shapeKey = {};
        glm::vec3 sun = {};
    };
    std::array<Volume, 2> volumes_;
    std::size_t latest_ = 0;
};

}  // namespace storm
