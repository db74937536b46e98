#pragma once

#include "scene/model/gltf_file.h"
#include "scene/model/model.h"

#include <map>

namespace storm {

/// Where one of a vertex's two sets of texture coordinates comes from.
struct UvSource {
    /// The n of TEXCOORD_n.
    int attribute = 0;
    glm::dmat3x2 transform = glm::dmat3x2(1);

    bool operator==(const UvSource&) const = default;
};

/// Converts a file's materials, and adds the images that they use to a model.
class GltfMaterials {
public:
    GltfMaterials(const tinygltf::Model& file, const FileReader& readFile, Model& model)
        : file_(file), readFile_(readFile), model_(model) {}

    struct Converted {
        ModelMaterial material;
        /// At most two.
        std::vector<UvSource> uvSources;
    };
    /// An index of -1 is the default material.
    Converted convert(int index);

private:
    template <class TextureInfo>
    void setTexture(Converted& converted, ModelMaterial::Slot slot, const TextureInfo& info);
    int addImage(int index);

    const tinygltf::Model& file_;
    const FileReader& readFile_;
    Model& model_;
    /// From the file's index to the model's.
    std::map<int, int> images_;
    std::size_t imageBytes_ = 0;
};

/// Notes, once, that something is not shown.
void noteOmission(Model& model, const std::string& what);

}  // namespace storm
