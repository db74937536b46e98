#include "scene/render/sky/cloud_volume.h"

#include <algorithm>
#include <cmath>

#include "scene/assets/textures/textures.h"
#include "scene/base/parallel.h"
#include "scene/render/gl/driver.h"
#include "scene/render/sky/cloud_light.h"
#include "scene/render/uniforms.h"

namespace storm {

CloudKey cloudKeyOf(const PassContext& context) {
    // The inputs are rounded, so that a slow change needs a new bake only now and then.
    const float step = context.quality.cloudRebakeStep;
    const glm::vec2 weather =
        round(glm::vec2(context.preset.sky.cloudCover, context.preset.sky.cloudKind) / step) * step;
    const int width = context.quality.cloudVolumeSize;
    return {.shape = {.size = {width, width, width / 8}, .cover = weather.x, .kind = weather.y},
            .sunDirection = normalize(round(toSky(context.scene, context.scene.sunDirection) / step))};
}

void CloudVolume::aimFor(const CloudKey& key) {
    if (key == key_) return;
    litLayers_ = 0;
    if (key.shape != key_.shape) shapedLayers_ = 0;
    if (key.shape.size != key_.shape.size) {
        // If there is no room, the next use must allocate again.
        key_ = {};
        gl::allocateTexture3D(lit_, GL_TEXTURE_3D, 0, key.shape.size);
        checkDriver();
    }
    key_ = key;
}

CloudBaker::CloudBaker(std::span<const glm::u8vec4> billows) : billows_(billows) {
    gl::allocateTexture3D(billowTexture_, GL_TEXTURE_3D, 0, glm::ivec3(billowSide), billows.data());
    volumeSampler_.set(GL_TEXTURE_WRAP_R, GL_CLAMP_TO_EDGE);
}

void CloudBaker::bake(CloudVolume& volume, double fraction) {
    // Work is counted in layers of shape. One of light takes about this many times as long.
    constexpr int lightCost = 8;
    const int layers = volume.key_.shape.size.z;
    const auto work = static_cast<int>(std::ceil(fraction * layers * (1 + lightCost)));
    const int shaped = std::min(work, layers - volume.shapedLayers_);
    if (shaped > 0) bakeShape(volume, shaped);
    const int lit = std::min(work == shaped ? 0 : std::max((work - shaped) / lightCost, 1), layers - volume.litLayers_);
    if (lit > 0) bakeLight(volume, lit);
}

CloudTextures CloudBaker::texturesOf(const CloudVolume& volume) const {
    return {.volume = gl::withSampler(volume.lit_, volumeSampler_, GL_TEXTURE_3D),
            .base = gl::withSampler(volume.base_.texture(), repeating_),
            .billows = gl::withSampler(billowTexture_, repeating_, GL_TEXTURE_3D)};
}

void CloudBaker::bakeShape(CloudVolume& volume, int count) const {
    const int first = volume.shapedLayers_;
    if (first == 0) volume.shape_.reset(volume.key_.shape, billows_);
    parallelFor(static_cast<std::size_t>(count),
                [&](std::size_t i) { volume.shape_.fillLayer(first + static_cast<int>(i)); });
    volume.shapedLayers_ += count;
}

void CloudBaker::bakeLight(CloudVolume& volume, int count) {
    const glm::ivec3 size = volume.key_.shape.size;
    const int first = volume.litLayers_;
    const auto area = static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
    texels_.resize(area * static_cast<std::size_t>(count));
    parallelFor(static_cast<std::size_t>(count), [&](std::size_t i) {
        lightCloudLayer(volume.shape_, volume.key_.sunDirection, first + static_cast<int>(i),
                        std::span(texels_).subspan(i * area, area));
    });
    if (first == 0) volume.base_.writePixels({size.x, size.y}, GL_UNSIGNED_BYTE, texels_.data());
    glBindTexture(GL_TEXTURE_3D, volume.lit_.name());
    glTexSubImage3D(GL_TEXTURE_3D, 0, 0, 0, first, size.x, size.y, count, GL_RGBA, GL_UNSIGNED_BYTE, texels_.data());
    volume.litLayers_ += count;
}

}  // namespace storm
