#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <memory>
#include <span>

namespace storm {

namespace gl {
class RenderTarget;
}

/// A framebuffer whose pixels can be read back.
class Offscreen {
public:
    /// With 8 bits for each channel, or 16.
    explicit Offscreen(int bits = 8);
    ~Offscreen();

    unsigned framebuffer(glm::ivec2 size);
    /// Copies out rows of RGBA with that many bits, from the bottom up. Throws if drawing them failed.
    void read(std::span<std::uint8_t> pixels);
    [[nodiscard]] unsigned texture() const;

private:
    int bits_;
    std::unique_ptr<gl::RenderTarget> target_;
};

}  // namespace storm
