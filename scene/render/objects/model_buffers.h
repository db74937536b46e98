#pragma once

#include "scene/model/model.h"
#include "scene/render/gl/geometry.h"
#include "scene/render/gl/gl.h"
#include "scene/render/quality.h"

#include <map>
#include <memory>
#include <vector>

namespace storm {

/// A Model on the GPU. Each mesh and texture is uploaded when it is first needed.
class ModelBuffers {
public:
    explicit ModelBuffers(std::shared_ptr<const Model> model);

    [[nodiscard]] const Model& model() const { return *model_; }

    /// Draws one part. Detail that is smaller than `cell`, in the model's own units, may be left out.
    void draw(DrawSubmitter& submitter, std::size_t part, float cell, bool cullsBackFaces);

    /// It is white if the material has none.
    gl::SampledTexture textureOf(const ModelMaterial& material, ModelMaterial::Slot slot,
                                 const QualitySettings& quality);

private:
    struct Level {
        explicit Level(const ModelMesh& mesh);

        Geometry geometry{3, 3, 4, 4};
        std::size_t triangles;
    };

    const gl::Sampler& samplerOf(const ModelTexture& texture, const QualitySettings& quality);

    std::shared_ptr<const Model> model_;
    /// For each part, by how many times the model's extent is halved to give the cell.
    std::vector<std::map<int, Level>> levels_;
    /// By the image, and by whether it holds sRGB colours.
    std::map<std::pair<int, bool>, gl::Texture> textures_;
    std::map<std::array<GLint, 4>, gl::Sampler> samplers_;
};

}  // namespace storm
