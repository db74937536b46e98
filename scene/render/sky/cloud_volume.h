#pragma once

#include "scene/assets/textures/textures.h"
#include "scene/render/gl/recent_cache.h"
#include "scene/render/pass_context.h"

namespace storm {

/// The clouds' shape and the light within them, which `sky/volume.glsl` reads. It tiles, and drifts as a whole, so it
/// is made again only when the sky, the sun or the wind changes.
class CloudVolume {
public:
    explicit CloudVolume(std::span<const glm::u8vec4> billows) {
        gl::fill(GL_TEXTURE_3D, billows_, glm::ivec3(billowSide), billows.data());
        slab_.set(GL_TEXTURE_WRAP_R, GL_CLAMP_TO_EDGE);
    }

    void update(const PassContext& context) {
        const float grain = context.quality.cloudGrain;
        const glm::ivec3 size = context.quality.cloudSide / glm::ivec3(1, 1, 8);
        const glm::vec2 weather =
            round(glm::vec2(context.preset.sky.cloudCover, context.preset.sky.cloudKind) / grain) * grain;
        const glm::vec3 sun = normalize(round(toWind(context.scene, context.scene.sunDirection) / grain));
        const auto paint = [&](const gl::Program& program, const gl::Texture& volume) {
            program.set("depth", cloudDepthOf(weather.y));
            gl::fill(GL_TEXTURE_3D, volume, size, nullptr);
            paintLayers(context.stats, program, volume, size);
        };
        shape_.choose({size, weather}, [&](const gl::Texture& shape) {
            bindBillows(shaping_.use());
            shaping_.set("coverage", weather.x);
            shaping_.set("kind", weather.y);
            paint(shaping_, shape);
        });
        lit_.choose({size, weather, sun}, [&](Lit& lit) {
            lighting_.use().set("cloudVolume", shape_.latest(), slab_, GL_TEXTURE_3D);
            lighting_.set("sun", sun);
            paint(lighting_, lit.volume);
            lit.base.begin(size);
            lighting_.set("level", 0.5 / size.z);
            context.stats.fillViewport();
        });
    }

    void bind(gl::Program& program) const {
        program.set("cloudVolume", lit_.latest().volume, slab_, GL_TEXTURE_3D);
        program.set("cloudBase", lit_.latest().base.texture(), tiled_);
    }

    void bindBillows(gl::Program& program) const { program.set("billows", billows_, tiled_, GL_TEXTURE_3D); }

private:
    void paintLayers(DrawStats& stats, const gl::Program& program, const gl::Texture& volume, glm::ivec3 size) const {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
        glViewport(0, 0, size.x, size.y);
        gl::beginDrawing(gl::Drawing::Flat);
        for (int layer = 0; layer < size.z; ++layer) {
            glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, volume.name(), 0, layer);
            program.set("level", (layer + 0.5) / size.z);
            stats.fillViewport();
        }
        checkDriver();
    }

    struct Lit {
        gl::Texture volume;
        gl::RenderTarget base{GL_RGBA8};
    };
    gl::Program shaping_{"lib/screen.vert", "sky/shape.frag"};
    gl::Program lighting_{"lib/screen.vert", "sky/light.frag"};
    gl::Sampler tiled_{GL_LINEAR, GL_REPEAT};
    gl::Sampler slab_{GL_LINEAR, GL_REPEAT};
    gl::Framebuffer framebuffer_;
    gl::Texture billows_;
    RecentCache<std::pair<glm::ivec3, glm::vec2>, gl::Texture> shape_;
    RecentCache<std::tuple<glm::ivec3, glm::vec2, glm::vec3>, Lit> lit_;
};

}  // namespace storm
