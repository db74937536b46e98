#include "scene/render/cloud_volume.h"

#include "scene/model/textures.h"

namespace storm {

CloudVolume::CloudVolume(std::span<const glm::u8vec4> billows) {
    gl::makeVolume(billows_, glm::ivec3(billowSide), billows.data());
    glSamplerParameteri(slab_.name(), GL_TEXTURE_WRAP_R, GL_CLAMP_TO_EDGE);
}

void CloudVolume::update(const Take& take) {
    const Sky& sky = take.frame.preset->sky;
    const SceneBlock& scene = take.scene;
    const int side = take.target.detail.cloudSide;
    const glm::ivec3 size = {side, side, side / 8};
    const float grain = take.target.detail.cloudGrain;
    const glm::vec2 weather = round(glm::vec2(sky.cloudCover, sky.cloudKind) / grain) * grain;
    const std::tuple shapeKey = {side, weather.x, weather.y};
    const glm::vec3 sun = normalize(round(toWind(scene, scene.sunDirection) / grain));
    const auto isWanted = [&](const Volume& made) { return made.shapeKey == shapeKey && made.sun == sun; };
    if (!isWanted(volumes_[latest_])) latest_ = 1 - latest_;
    Volume& volume = volumes_[latest_];
    if (isWanted(volume)) return;

    if (std::exchange(volume.shapeKey, {}) != shapeKey) {
        gl::makeVolume(volume.shape, size);
        gl::makeVolume(volume.lit, size);
        bindBillows(shaping_.use());
        shaping_.set("coverage", weather.x);
        shaping_.set("kind", weather.y);
        shaping_.set("depth", cloudDepthOf(weather.y));
        paint(take.painter, shaping_, volume.shape, size);
    }
    lighting_.use().set("cloudVolume", volume.shape, slab_, GL_TEXTURE_3D);
    lighting_.set("sun", sun);
    lighting_.set("depth", cloudDepthOf(weather.y));
    paint(take.painter, lighting_, volume.lit, size);
    volume.base.begin(size);
    lighting_.set("level", 0.5 / size.z);
    take.painter.fillViewport();
    checkDriver();
    volume.shapeKey = shapeKey;
    volume.sun = sun;
}

void CloudVolume::paint(Painter& painter, const gl::Program& program, const gl::Texture& volume, glm::ivec3 size) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glViewport(0, 0, size.x, size.y);
    for (int layer = 0; layer < size.z; ++layer) {
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, volume.name(), 0, layer);
        program.set("level", (layer + 0.5) / size.z);
        painter.fillViewport();
    }
}

}  // namespace storm
