#include "scene/model/gltf_reader.h"

#include "scene/model/gltf_accessor.h"
#include "scene/model/gltf_file.h"
#include "scene/model/gltf_materials.h"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <glm/gtx/component_wise.hpp>
#include <limits>
#include <map>
#include <optional>

namespace storm {
namespace {

glm::dmat4 localTransformOf(const tinygltf::Node& node) {
    if (node.matrix.size() == 16) return glm::make_mat4(node.matrix.data());
    glm::dmat4 transform(1);
    if (node.translation.size() == 3) transform = translate(transform, glm::make_vec3(node.translation.data()));
    if (const std::vector<double>& q = node.rotation; q.size() == 4)
        transform *= mat4_cast(normalize(glm::dquat(q[3], q[0], q[1], q[2])));
    if (node.scale.size() == 3) transform = scale(transform, glm::make_vec3(node.scale.data()));
    return transform;
}

std::vector<int> rootsOf(const tinygltf::Model& file) {
    if (file.scenes.empty()) throw ModelError("it has no scene");
    return itemOf(file.scenes, std::max(file.defaultScene, 0), "scene").nodes;
}

/// The transform to the world of each node in the scene.
std::map<int, glm::dmat4> placeNodes(const tinygltf::Model& file) {
    std::map<int, glm::dmat4> placed;
    std::vector<std::pair<int, glm::dmat4>> waiting;
    for (const int root : rootsOf(file)) waiting.emplace_back(root, glm::dmat4(1));
    while (!waiting.empty()) {
        const auto [index, parent] = waiting.back();
        waiting.pop_back();
        const tinygltf::Node& node = itemOf(file.nodes, index, "node");
        const auto [place, isNew] = placed.emplace(index, parent * localTransformOf(node));
        if (!isNew) throw ModelError("node " + std::to_string(index) + " is in the scene twice");
        for (const int child : node.children) waiting.emplace_back(child, place->second);
    }
    return placed;
}

/// Which three elements of a primitive are the corners of a triangle.
std::array<std::size_t, 3> cornersOf(int mode, std::size_t triangle) {
    if (mode == TINYGLTF_MODE_TRIANGLE_FAN) return {triangle + 1, triangle + 2, 0};
    if (mode == TINYGLTF_MODE_TRIANGLE_STRIP)
        return {triangle, triangle + 1 + triangle % 2, triangle + 2 - triangle % 2};
    return {3 * triangle, 3 * triangle + 1, 3 * triangle + 2};
}

glm::vec3 unitOrUp(glm::dvec3 vector) {
    const double size = length(vector);
    return size > 0 && std::isfinite(size) ? vector / size : glm::dvec3(0, 1, 0);
}

/// Turns a file's tree of nodes into one mesh for each material.
class Flattener {
public:
    Flattener(const tinygltf::Model& file, const FileReader& readFile)
        : file_(file), nodes_(placeNodes(file)), materials_(file, readFile, model_) {}

    Model flatten() {
        // Counting comes first, so that too many are refused quickly.
        std::size_t triangles = 0;
        forEachPrimitive([&](const tinygltf::Primitive& primitive, int) {
            triangles += std::max<std::size_t>(triangleCountOf(primitive), 1);
            if (triangles > maxModelTriangles)
                throw ModelError("it has more than 2 million triangles, the most that a model may have");
        });
        forEachPrimitive([&](const tinygltf::Primitive& primitive, int node) { add(primitive, node); });
        if (model_.parts.empty()) throw ModelError("it has no triangles; points and lines are not supported");
        if (!file_.animations.empty()) noteOmission(model_, "animations");
        if (!file_.lights.empty()) noteOmission(model_, "lights");
        measure();
        return std::move(model_);
    }

private:
    /// What is needed to make the vertices of one primitive.
    struct VertexSource {
        glm::dmat4 toWorld;
        const GltfAccessor* positions;
        const GltfAccessor* normals;
        const GltfAccessor* colors;
        std::array<const GltfAccessor*, 2> uvs = {};
        std::array<glm::dmat3x2, 2> uvTransforms = {};
        const GltfAccessor* joints = nullptr;
        const GltfAccessor* weights = nullptr;
        const std::vector<glm::dmat4>* jointTransforms = nullptr;
    };

    template <class Visit>
    void forEachPrimitive(Visit visit) {
        for (const auto& placed : nodes_) {
            const int mesh = itemOf(file_.nodes, placed.first, "node").mesh;
            if (mesh < 0) continue;
            for (const tinygltf::Primitive& primitive : itemOf(file_.meshes, mesh, "mesh").primitives)
                visit(primitive, placed.first);
        }
    }

    const GltfAccessor& accessor(int index) { return accessors_.try_emplace(index, file_, index).first->second; }

    const GltfAccessor* attribute(const tinygltf::Primitive& primitive, const std::string& name) {
        const auto found = primitive.attributes.find(name);
        return found == primitive.attributes.end() ? nullptr : &accessor(found->second);
    }

    [[nodiscard]] std::size_t triangleCountOf(const tinygltf::Primitive& primitive) const {
        const auto positions = primitive.attributes.find("POSITION");
        if (positions == primitive.attributes.end()) return 0;
        const std::size_t count =
            itemOf(file_.accessors, primitive.indices < 0 ? positions->second : primitive.indices, "accessor").count;
        if (primitive.mode == TINYGLTF_MODE_TRIANGLES) return count / 3;
        const bool isChain =
            primitive.mode == TINYGLTF_MODE_TRIANGLE_STRIP || primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN;
        return isChain && count > 2 ? count - 2 : 0;
    }

    const std::vector<glm::dmat4>& jointTransformsOf(int index) {
        const auto [found, isNew] = skins_.try_emplace(index);
        const tinygltf::Skin& skin = itemOf(file_.skins, index, "skin");
        for (std::size_t i = 0; isNew && i < skin.joints.size(); ++i) {
            const auto joint = nodes_.find(skin.joints[i]);
            if (joint == nodes_.end())
                throw ModelError("a joint of skin " + std::to_string(index) + " is not in the scene");
            found->second.push_back(skin.inverseBindMatrices < 0
                                        ? joint->second
                                        : joint->second * accessor(skin.inverseBindMatrices).matrixAt(i));
        }
        return found->second;
    }

    VertexSource sourceOf(const tinygltf::Primitive& primitive, int node, const std::vector<UvSource>& uvSources) {
        VertexSource source = {nodes_.at(node), attribute(primitive, "POSITION"), attribute(primitive, "NORMAL"),
                               attribute(primitive, "COLOR_0")};
        for (std::size_t i = 0; i < uvSources.size(); ++i) {
            source.uvs[i] = attribute(primitive, "TEXCOORD_" + std::to_string(uvSources[i].attribute));
            source.uvTransforms[i] = uvSources[i].transform;
        }
        if (const int skin = itemOf(file_.nodes, node, "node").skin; skin >= 0) {
            source.joints = attribute(primitive, "JOINTS_0");
            source.weights = attribute(primitive, "WEIGHTS_0");
            if (source.joints != nullptr && source.weights != nullptr)
                source.jointTransforms = &jointTransformsOf(skin);
        }
        return source;
    }

    static glm::dmat4 transformOf(const VertexSource& source, std::size_t index) {
        if (source.jointTransforms == nullptr) return source.toWorld;
        const glm::dvec4 weights = source.weights->vectorAt(index);
        if (compAdd(weights) <= 0) return source.toWorld;
        glm::dmat4 blend(0);
        for (int i = 0; i < 4; ++i) {
            if (weights[i] == 0) continue;
            const auto joint = static_cast<int>(source.joints->indexAt(index, static_cast<std::size_t>(i)));
            blend += weights[i] / compAdd(weights) * itemOf(*source.jointTransforms, joint, "joint");
        }
        return blend;
    }

    ModelVertex vertexAt(const VertexSource& source, std::size_t index) {
        constexpr double farthest = 1e12;
        constexpr double maxUv = 1e6;
        const glm::dmat4 transform = transformOf(source, index);
        const glm::dvec3 position = transform * glm::dvec4(glm::dvec3(source.positions->vectorAt(index)), 1);
        if (!all(lessThan(abs(position), glm::dvec3(farthest)))) throw ModelError("a vertex is infinitely far away");
        if (!std::exchange(hasOffset_, true)) model_.offset = position;

        ModelVertex vertex = {.position = position - model_.offset};
        if (source.normals != nullptr)
            vertex.normal = unitOrUp(glm::dvec3(source.normals->vectorAt(index)) * inverse(glm::dmat3(transform)));
        if (source.colors != nullptr) vertex.color = clamp(source.colors->vectorAt(index, glm::dvec4(1)), 0.0, 1.0);
        std::array<glm::dvec2, 2> uvs = {};
        for (std::size_t i = 0; i < uvs.size(); ++i) {
            if (source.uvs[i] == nullptr) continue;
            const glm::dvec2 uv = source.uvTransforms[i] * glm::dvec3(glm::dvec2(source.uvs[i]->vectorAt(index)), 1);
            if (all(lessThan(abs(uv), glm::dvec2(maxUv)))) uvs[i] = uv;
        }
        vertex.uv = {uvs[0], uvs[1]};
        return vertex;
    }

    void add(const tinygltf::Primitive& primitive, int node) {
        const std::size_t triangles = triangleCountOf(primitive);
        if (primitive.mode < TINYGLTF_MODE_TRIANGLES) noteOmission(model_, "points and lines");
        if (triangles == 0) return;
        if (!primitive.targets.empty()) noteOmission(model_, "morph targets");

        const auto [place, isNew] = partOfMaterial_.try_emplace(std::max(primitive.material, -1), model_.parts.size());
        if (isNew) {
            GltfMaterials::Converted converted = materials_.convert(primitive.material);
            model_.parts.push_back({std::move(converted.material), {}});
            uvSources_.push_back(std::move(converted.uvSources));
        }
        ModelMesh& mesh = model_.parts[place->second].mesh;
        const VertexSource source = sourceOf(primitive, node, uvSources_[place->second]);
        const GltfAccessor* indices = primitive.indices < 0 ? nullptr : &accessor(primitive.indices);
        const bool isMirrored = source.jointTransforms == nullptr && determinant(source.toWorld) < 0;

        // Many primitives may share one long list of vertices, so only those that are used are read.
        ++primitiveNumber_;
        copies_.resize(std::max(copies_.size(), source.positions->size()));
        for (std::size_t triangle = 0; triangle < triangles; ++triangle) {
            std::array corners = cornersOf(primitive.mode, triangle);
            if (isMirrored) std::swap(corners[1], corners[2]);
            for (const std::size_t corner : corners) {
                const std::size_t index = indices != nullptr ? indices->indexAt(corner) : corner;
                if (index >= source.positions->size())
                    throw ModelError("a triangle refers to a vertex that its mesh does not have");
                Copy& copy = copies_[index];
                // With no normals, each triangle is flat and needs vertices of its own.
                if (copy.primitive != primitiveNumber_ || source.normals == nullptr) {
                    copy = {primitiveNumber_, static_cast<std::uint32_t>(mesh.vertices.size())};
                    mesh.vertices.push_back(vertexAt(source, index));
                }
                mesh.indices.push_back(copy.vertex);
            }
            if (source.normals == nullptr) flattenNormals(std::span(mesh.vertices).last<3>());
        }
    }

    static void flattenNormals(std::span<ModelVertex, 3> corners) {
        const glm::vec3 normal = unitOrUp(cross(glm::dvec3(corners[1].position - corners[0].position),
                                                glm::dvec3(corners[2].position - corners[0].position)));
        for (ModelVertex& corner : corners) corner.normal = normal;
    }

    void measure() {
        glm::vec3 low(0);
        glm::vec3 high(0);
        for (const ModelPart& part : model_.parts) {
            for (const ModelVertex& vertex : part.mesh.vertices) {
                low = min(low, vertex.position);
                high = max(high, vertex.position);
            }
        }
        model_.extent = compMax(high - low);
        if (model_.extent < 1e-6F) throw ModelError("it has no size");
    }

    /// Where a vertex of the file went, and for which primitive.
    struct Copy {
        std::uint32_t primitive = 0;
        std::uint32_t vertex = 0;
    };

    const tinygltf::Model& file_;
    const std::map<int, glm::dmat4> nodes_;
    Model model_;
    GltfMaterials materials_;
    std::map<int, GltfAccessor> accessors_;
    std::map<int, std::vector<glm::dmat4>> skins_;
    std::map<int, std::size_t> partOfMaterial_;
    /// For each part.
    std::vector<std::vector<UvSource>> uvSources_;
    std::vector<Copy> copies_;
    std::uint32_t primitiveNumber_ = 0;
    bool hasOffset_ = false;
};

}  // namespace

Model readGltf(std::span<const std::uint8_t> bytes, const FileReader& readFile) {
    const FileReader reader = [&](const std::string& path) {
        if (!readFile) throw ModelError("it needs the file " + path);
        return readFile(path);
    };
    const tinygltf::Model file = parseGltf(bytes, reader);
    return Flattener(file, reader).flatten();
}

}  // namespace storm
