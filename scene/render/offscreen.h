#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <memory>
#include <span>

namespace storm {

namespace gl {
class Canvas;
}

/// A framebuffer whose pixels can be read back.
class Offscreen {
public:
    Offscreen();
    ~Offscreen();

    unsigned framebuffer(glm::ivec2 size);
    /// Copies out rows of RGBA bytes, from the bottom up. Throws if drawing them failed.
    void read(std::span<std::uint8_t> pixels);
    [[nodiscard]] unsigned texture() const;

private:
    std::unique_ptr<gl::Canvas> canvas_;
};

}  // namespace storm
