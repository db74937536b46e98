#include "scene/render/light_buffer.h"

namespace storm {
namespace {

int overlapOf(const Target& target) { return target.bands() > 1 ? 4 : 0; }

}  // namespace

Target LightBuffer::bandOf(const Target& target, int step) {
    if (target.bands() == 1) return target;
    Target band = target;
    band.size.y = target.bandRows + 2 * overlapOf(target);
    band.crop = target.inPicture();
    band.crop->origin.y += step % target.bands() * target.bandRows - overlapOf(target);
    return band;
}

void LightBuffer::beginStep(const Target& band, glm::vec3 backdrop) {
    drawn_.begin(band.size, band.detail.multisamples);
    glClearColor(backdrop.r, backdrop.g, backdrop.b, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void LightBuffer::endStep(Painter& painter, const Target& target, int step) {
    light_ = &drawn_;
    if (target.detail.multisamples > 1) {
        resolved_.begin(drawn_.size());
        std::exchange(light_, &resolved_)->copyTo(resolved_, {0, drawn_.size().y});
    }
    const int band = step % target.bands();
    if (const int overlap = overlapOf(target); target.bands() > 1) {
        whole_.begin(target.size);
        std::exchange(light_, &whole_)
            ->copyTo(whole_, {overlap, overlap + target.bandRows}, band * target.bandRows - overlap);
    }
    if (target.samples() > 1 && band + 1 == target.bands()) addSample(painter, step / target.bands());
}

void LightBuffer::load(glm::ivec2 size, std::span<const std::uint16_t> halves) {
    whole_.begin(size);
    glBindTexture(GL_TEXTURE_2D, whole_.texture().name());
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size.x, size.y, GL_RGBA, GL_HALF_FLOAT, halves.data());
    light_ = &whole_;
}

void LightBuffer::addSample(Painter& painter, int sample) {
    const glm::ivec2 size = light_->size();
    gl::Canvas& sum = sums_[static_cast<std::size_t>(sample % 2)];
    const gl::Canvas& earlier = sample == 0 ? *light_ : sums_[static_cast<std::size_t>(1 - sample % 2)];
    sum.begin(size);
    average_.use();
    average_.set("earlier", earlier.texture(), nearest_);
    average_.set("latest", light_->texture(), nearest_);
    average_.set("share", 1.0 / (sample + 1));
    painter.fillViewport();

    mean_.begin(size);
    sum.copyTo(mean_, {0, size.y});
    light_ = &mean_;
}

}  // namespace storm
