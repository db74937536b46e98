#include "scene/render/gl/offscreen.h"

#include "scene/render/gl/gl.h"
#include "scene/render/gl/render_target.h"

namespace storm {

Offscreen::Offscreen(int bits)
    : bits_(bits), target_(std::make_unique<gl::RenderTarget>(bits > 8 ? GL_RGBA32F : GL_RGBA8)) {}

Offscreen::~Offscreen() = default;

unsigned Offscreen::framebuffer(glm::ivec2 size) {
    target_->begin(size);
    return target_->framebuffer();
}

void Offscreen::read(std::span<std::uint8_t> pixels) {
    target_->readPixels(bits_ > 8 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_BYTE, pixels.data());
}

unsigned Offscreen::texture() const { return target_->texture().name(); }

}  // namespace storm
