#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "scene/render/target.h"

namespace storm {

/// An OpenGL 3.3 context that needs no display. It is current on the thread that made it. Throws if there is none.
class HeadlessContext {
public:
    HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

private:
    void* display_ = nullptr;
    void* context_ = nullptr;
};

namespace gl {
class Canvas;
}

/// A framebuffer whose pixels can be read back.
class Offscreen {
public:
    Offscreen();
    ~Offscreen();

    Target target(glm::ivec2 size, Quality quality);
    /// Copies out rows of RGBA bytes, from the bottom up.
    void read(std::span<std::uint8_t> pixels);
    /// The texture that it draws into.
    [[nodiscard]] unsigned texture() const;
    /// The most pixels that the driver allows each way.
    static int longestSide();
    /// Returns once all drawing is done. Throws if any of it failed.
    static void wait();

private:
    std::unique_ptr<gl::Canvas> canvas_;
};

}  // namespace storm
