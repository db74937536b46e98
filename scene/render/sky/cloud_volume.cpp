#include "scene/render/sky/cloud_volume.h"

#include <algorithm>
#include <cmath>

#include "scene/assets/textures/textures.h"
#include "scene/render/gl/driver.h"
#include "scene/render/uniforms.h"
#include "scene/sim/phases.h"

namespace storm {

CloudKey cloudKeyOf(const PassContext& context) {
    // The inputs are rounded, so that a slow change needs a new bake only now and then.
    const float step = context.quality.cloudRebakeStep;
    const glm::vec2 weather =
        round(glm::vec2(context.preset.sky.cloudCover, context.preset.sky.cloudKind) / step) * step;
    const int width = context.quality.cloudVolumeSize;
    return {.size = {width, width, width / 8},
            .cover = weather.x,
            .kind = weather.y,
            .sunDirection = normalize(round(toSky(context.scene, context.scene.sunDirection) / step))};
}

void CloudVolume::aimFor(const CloudKey& key) {
    if (key == key_) return;
    litLayers_ = 0;
    if (key.size != key_.size || key.cover != key_.cover || key.kind != key_.kind) shapedLayers_ = 0;
    if (key.size != key_.size) {
        // If there is no room, the next use must allocate again.
        key_ = {};
        // The light reads this 18 times for each texel. In software, one float is filtered faster than four bytes.
        glBindTexture(GL_TEXTURE_3D, shape_.name());
        glTexImage3D(GL_TEXTURE_3D, 0, GL_R16F, key.size.x, key.size.y, key.size.z, 0, GL_RED, GL_HALF_FLOAT, nullptr);
        gl::allocateTexture3D(GL_TEXTURE_3D, lit_, key.size);
        checkDriver();
    }
    key_ = key;
}

CloudBaker::CloudBaker(std::span<const glm::u8vec4> billows) {
    gl::allocateTexture3D(GL_TEXTURE_3D, billows_, glm::ivec3(billowSide), billows.data());
    volumeSampler_.set(GL_TEXTURE_WRAP_R, GL_CLAMP_TO_EDGE);
}

void CloudBaker::startPrograms() {
    shapeProgram_.start();
    lightProgram_.start();
}

void CloudBaker::bake(DrawSubmitter& submitter, CloudVolume& volume, double fraction) {
    if (volume.isDone()) return;
    SceneBlock scene = {};
    scene.cloudTile = cloudTile;
    uploadSceneBlock(scene, sceneBuffer_);
    gl::setRenderState(gl::RenderState::Replace);

    // Work is counted in layers of shape. One of light takes about this many times as long.
    constexpr int lightCost = 5;
    const int layers = volume.key_.size.z;
    const auto work = static_cast<int>(std::ceil(fraction * layers * (1 + lightCost)));
    const int shaped = std::min(work, layers - volume.shapedLayers_);
    if (shaped > 0) bakeShape(submitter, volume, shaped);
    const int lit = std::min(work == shaped ? 0 : std::max((work - shaped) / lightCost, 1), layers - volume.litLayers_);
    if (lit > 0) bakeLight(submitter, volume, lit);
}

CloudTextures CloudBaker::texturesOf(const CloudVolume& volume) const {
    return {.volume = gl::withSampler(volume.lit_, volumeSampler_, GL_TEXTURE_3D),
            .base = gl::withSampler(volume.base_.texture(), repeating_),
            .billows = gl::withSampler(billows_, repeating_, GL_TEXTURE_3D)};
}

void CloudBaker::bakeShape(DrawSubmitter& submitter, CloudVolume& volume, int count) {
    const CloudKey& key = volume.key_;
    gl::ActiveProgram program = shapeProgram_.use();
    program.setTexture("billows", gl::withSampler(billows_, repeating_, GL_TEXTURE_3D));
    program.set("cloudCover", key.cover);
    program.set("cloudKind", key.kind);
    program.set("slabThickness", cloudDepthOf(key.kind));
    for (int i = 0; i < count; ++i) drawLayer(submitter, program, volume.shape_, key.size, volume.shapedLayers_ + i);
    volume.shapedLayers_ += count;
}

void CloudBaker::bakeLight(DrawSubmitter& submitter, CloudVolume& volume, int count) {
    const CloudKey& key = volume.key_;
    gl::ActiveProgram program = lightProgram_.use();
    program.setTexture("cloudVolume", gl::withSampler(volume.shape_, volumeSampler_, GL_TEXTURE_3D));
    program.set("sun", key.sunDirection);
    program.set("slabThickness", cloudDepthOf(key.kind));
    if (volume.litLayers_ == 0) {
        volume.base_.begin({key.size.x, key.size.y});
        program.set("layerFraction", 0.5 / key.size.z);
        submitter.drawFullscreenTriangle();
    }
    for (int i = 0; i < count; ++i) drawLayer(submitter, program, volume.lit_, key.size, volume.litLayers_ + i);
    volume.litLayers_ += count;
}

void CloudBaker::drawLayer(DrawSubmitter& submitter, const gl::ActiveProgram& program, const gl::Texture& texture,
                           glm::ivec3 size, int layer) const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glViewport(0, 0, size.x, size.y);
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, texture.name(), 0, layer);
    program.set("layerFraction", (layer + 0.5) / size.z);
    submitter.drawFullscreenTriangle();
}

}  // namespace storm
