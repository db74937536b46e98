#include "scene/render/sky/cloud_volume.h"

#include "scene/assets/textures/textures.h"
#include "scene/render/gl/driver.h"
#include "scene/render/uniforms.h"

namespace storm {

CloudVolume::CloudVolume(std::span<const glm::u8vec4> billows) {
    gl::allocateTexture3D(GL_TEXTURE_3D, billows_, glm::ivec3(billowSide), billows.data());
    volumeSampler_.set(GL_TEXTURE_WRAP_R, GL_CLAMP_TO_EDGE);
}

CloudTextures CloudVolume::update(const PassContext& context) {
    // The inputs are rounded, so that a slow change needs a new bake only now and then.
    const float step = context.quality.cloudRebakeStep;
    const glm::vec2 weather =
        round(glm::vec2(context.preset.sky.cloudCover, context.preset.sky.cloudKind) / step) * step;
    const glm::vec3 sunDirection = normalize(round(toWind(context.scene, context.scene.sunDirection) / step));
    const int width = context.quality.cloudVolumeSize;
    const ShapeKey shapeKey = {.size = {width, width, width / 8}, .cover = weather.x, .kind = weather.y};
    const LightKey lightKey = {.shape = shapeKey, .sunDirection = sunDirection};

    const gl::Texture& shape =
        shapes_.get(shapeKey, [&](const gl::Texture& result) { bakeShape(context.submitter, shapeKey, result); });
    const LitClouds& lit =
        litClouds_.get(lightKey, [&](LitClouds& result) { bakeLight(context.submitter, lightKey, shape, result); });
    return {.volume = gl::withSampler(lit.volume, volumeSampler_, GL_TEXTURE_3D),
            .base = gl::withSampler(lit.base.texture(), repeating_),
            .billows = gl::withSampler(billows_, repeating_, GL_TEXTURE_3D)};
}

void CloudVolume::bakeShape(DrawSubmitter& submitter, const ShapeKey& key, const gl::Texture& result) {
    gl::ActiveProgram program = shapeProgram_.use();
    program.setTexture("billows", gl::withSampler(billows_, repeating_, GL_TEXTURE_3D));
    program.set("cloudCover", key.cover);
    program.set("cloudKind", key.kind);
    program.set("slabThickness", cloudDepthOf(key.kind));
    drawLayers(submitter, program, result, key.size);
}

void CloudVolume::bakeLight(DrawSubmitter& submitter, const LightKey& key, const gl::Texture& shape,
                            LitClouds& result) {
    const glm::ivec3 size = key.shape.size;
    gl::ActiveProgram program = lightProgram_.use();
    program.setTexture("cloudVolume", gl::withSampler(shape, volumeSampler_, GL_TEXTURE_3D));
    program.set("sun", key.sunDirection);
    program.set("slabThickness", cloudDepthOf(key.shape.kind));
    drawLayers(submitter, program, result.volume, size);

    // The lowest layer is drawn again as a 2D texture, which is cheaper to read.
    result.base.begin({size.x, size.y});
    program.set("layerFraction", 0.5 / size.z);
    submitter.drawFullscreenTriangle();
}

void CloudVolume::drawLayers(DrawSubmitter& submitter, const gl::ActiveProgram& program, const gl::Texture& volume,
                             glm::ivec3 size) const {
    gl::allocateTexture3D(GL_TEXTURE_3D, volume, size);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glViewport(0, 0, size.x, size.y);
    gl::setRenderState(gl::RenderState::Replace);
    for (int layer = 0; layer < size.z; ++layer) {
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, volume.name(), 0, layer);
        program.set("layerFraction", (layer + 0.5) / size.z);
        submitter.drawFullscreenTriangle();
    }
    checkDriver();
}

}  // namespace storm
