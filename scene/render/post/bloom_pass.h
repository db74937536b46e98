#pragma once

#include "scene/render/pass_context.h"

namespace storm {

/// The glow around bright things. It is blurred at one height whatever the picture's, so it looks the same at any size.
class BloomPass {
public:
    /// In a panorama, it `wrapsRound` from one side to the other.
    void draw(DrawStats& stats, const gl::RenderTarget& light, const Grade& grade, bool wrapsRound) {
        constexpr int rows = 60;
        linear_.set(GL_TEXTURE_WRAP_S, wrapsRound ? GL_REPEAT : GL_CLAMP_TO_EDGE);
        const gl::RenderTarget* source = &light;
        const auto filter = [&](gl::Program& program, gl::RenderTarget& into, glm::ivec2 size, glm::vec2 texels) {
            into.begin(size);
            program.set("source", std::exchange(source, &into)->texture(), linear_);
            program.set("stride", texels / glm::vec2(size));
            stats.fillViewport();
        };
        for (gl::RenderTarget& smaller : shrunk_) {
            const int shrinking = std::clamp(source->size().y / (2 * rows), 2, 6);
            shrink_.use().set("threshold", source == &light ? 1.2 * std::exp2(grade.exposure) : 0);
            shrink_.set("ceiling", 12 * std::exp2(grade.exposure));
            filter(shrink_, smaller, (source->size() + shrinking - 1) / shrinking, glm::vec2(0.25F));
            if (smaller.size().y <= 3 * rows) break;
        }
        const glm::ivec2 size = {glm::clamp(rows * light.size().x / light.size().y, 1, 16 * rows), rows};
        blur_.use().set("gain", grade.bloom);
        filter(blur_, smeared_, size, {1.2F, 0});
        blur_.use().set("gain", 1.0);
        filter(blur_, glow_, size, {0, 1.2F});
    }

    void bind(gl::Program& program) const { program.set("glow", glow_.texture(), linear_); }

private:
    gl::Program shrink_{"lib/screen.vert", "post/bloom_shrink.frag"};
    gl::Program blur_{"lib/screen.vert", "post/bloom_blur.frag"};
    gl::Sampler linear_{GL_LINEAR};
    std::array<gl::RenderTarget, 3> shrunk_;
    gl::RenderTarget smeared_;
    gl::RenderTarget glow_;
};

}  // namespace storm
