#pragma once

#include "scene/model/gltf_library.h"
#include "scene/model/model.h"

#include <span>
#include <string>

namespace storm {

/// Builds a .glb.
class GltfWriter {
public:
    GltfWriter();

    /// For what the functions here do not cover, such as cameras.
    tinygltf::Model& file() { return file_; }

    /// Each of these returns the index of what it has added.
    int addMesh(const Model& model, const std::string& name);
    int addNode(const tinygltf::Node& node);
    /// A node that is at the top of the scene.
    int addRoot(const tinygltf::Node& node);
    /// `type` is such as TINYGLTF_TYPE_VEC3. The accessor states its bounds.
    int addFloats(std::span<const float> numbers, int type, int target = 0);

    std::string finish();

private:
    int addView(std::span<const std::byte> bytes, int target);
    tinygltf::Primitive primitiveOf(const ModelMesh& mesh, int uvSets);
    tinygltf::Material materialOf(const ModelMaterial& material, int firstImage);
    void useExtension(const std::string& name);

    tinygltf::Model file_;
};

/// A .glb of the model alone, which reads back as the same model.
std::string writeGlb(const Model& model);

}  // namespace storm
