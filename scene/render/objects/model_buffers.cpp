#include "scene/render/objects/model_buffers.h"

#include "scene/model/simplify.h"
#include "scene/render/gl/driver.h"

#include <algorithm>
#include <cmath>

namespace storm {

ModelBuffers::Level::Level(const ModelMesh& mesh) : triangles(mesh.indices.size() / 3) {
    static_assert(sizeof(ModelVertex) == 14 * sizeof(float), "the layout must list the members of ModelVertex");
    geometry.uploadIndices(mesh.indices);
    gl::uploadBuffer(GL_ARRAY_BUFFER, geometry.vertexBuffer, mesh.vertices);
    checkDriver();
}

ModelBuffers::ModelBuffers(std::shared_ptr<const Model> model)
    : model_(std::move(model)), levels_(model_->parts.size()) {}

void ModelBuffers::draw(DrawSubmitter& submitter, std::size_t part, float cell, bool cullsBackFaces) {
    constexpr float coarsest = 5;
    constexpr int whole = 12;
    constexpr std::size_t fewIndices = 3000;
    const ModelMesh& mesh = model_->parts[part].mesh;
    const int halvings =
        mesh.indices.size() < fewIndices
            ? whole
            : static_cast<int>(std::clamp(std::ceil(std::log2(model_->extent / cell)), coarsest, float{whole}));
    std::map<int, Level>& levels = levels_[part];
    if (!levels.contains(halvings) && halvings < whole)
        levels.try_emplace(halvings, simplified(mesh, std::ldexp(model_->extent, -halvings)));
    const Level& level = levels.try_emplace(halvings, mesh).first->second;
    submitter.drawIndexed(level.geometry.array, {.triangles = level.triangles, .cullsBackFaces = cullsBackFaces});
}

gl::SampledTexture ModelBuffers::textureOf(const ModelMaterial& material, ModelMaterial::Slot slot,
                                           const QualitySettings& quality) {
    const ModelTexture& source = material.textures[slot];
    const bool isColor = slot == ModelMaterial::BaseColor || slot == ModelMaterial::Emission;
    const auto [texture, isNew] = textures_.try_emplace({source.image, isColor});
    if (isNew) {
        const ModelImage white = {.size = {1, 1}, .pixels = {glm::u8vec4(255)}};
        const ModelImage& image = source.image < 0 ? white : model_->images[static_cast<std::size_t>(source.image)];
        // The other units are in use.
        glActiveTexture(GL_TEXTURE0);
        glBindTexture(GL_TEXTURE_2D, texture->second.name());
        glTexImage2D(GL_TEXTURE_2D, 0, isColor ? GL_SRGB8_ALPHA8 : GL_RGBA8, image.size.x, image.size.y, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, image.pixels.data());
        glGenerateMipmap(GL_TEXTURE_2D);
        checkDriver();
    }
    return gl::withSampler(texture->second, samplerOf(source, quality));
}

const gl::Sampler& ModelBuffers::samplerOf(const ModelTexture& texture, const QualitySettings& quality) {
    const GLint minFilter = quality.usesTrilinearFiltering ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST;
    const GLint magFilter = texture.isPixelated ? GL_NEAREST : GL_LINEAR;
    const auto wrapU = static_cast<GLint>(texture.wrap[0]);
    const auto wrapV = static_cast<GLint>(texture.wrap[1]);
    const auto [found, isNew] = samplers_.try_emplace({minFilter, magFilter, wrapU, wrapV}, minFilter, wrapU);
    const gl::Sampler& sampler = found->second;
    if (!isNew) return sampler;
    sampler.set(GL_TEXTURE_MAG_FILTER, magFilter);
    sampler.set(GL_TEXTURE_WRAP_T, wrapV);
    if (quality.usesTrilinearFiltering && !texture.isPixelated && hasFastAnisotropicFiltering())
        sampler.set(GL_TEXTURE_MAX_ANISOTROPY, 8);
    return sampler;
}

}  // namespace storm
