#include "scene/render/gl/offscreen.h"

#include "scene/render/gl/render_target.h"

namespace storm {

Offscreen::Offscreen(int bits)
    : bits_(bits), canvas_(std::make_unique<gl::RenderTarget>(bits > 8 ? GL_RGBA32F : GL_RGBA8)) {}

Offscreen::~Offscreen() = default;

unsigned Offscreen::framebuffer(glm::ivec2 size) { return canvas_->begin(size); }

void Offscreen::read(std::span<std::uint8_t> pixels) {
    canvas_->read(bits_ > 8 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_BYTE, pixels.data());
}

unsigned Offscreen::texture() const { return canvas_->texture().name(); }

}  // namespace storm
