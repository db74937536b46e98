#include "scene/render/offscreen.h"

#include "scene/render/gl.h"

namespace storm {

Offscreen::Offscreen() : canvas_(std::make_unique<gl::Canvas>(GL_RGBA8)) {}

Offscreen::~Offscreen() = default;

unsigned Offscreen::framebuffer(glm::ivec2 size) { return canvas_->begin(size); }

void Offscreen::read(std::span<std::uint8_t> pixels) {
    const glm::ivec2 size = canvas_->size();
    canvas_->begin(size);
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    checkDriver();
}

unsigned Offscreen::texture() const { return canvas_->texture().name(); }

}  // namespace storm
