#include "scene/model/gltf_writer.h"

#include <algorithm>
#include <glm/gtc/type_ptr.hpp>
#include <glm/gtx/component_wise.hpp>
#include <sstream>

namespace storm {
namespace {

template <class Item>
int appendTo(std::vector<Item>& items, Item item) {
    items.push_back(std::move(item));
    return static_cast<int>(items.size()) - 1;
}

int uvSetsOf(const ModelMaterial& material) {
    int sets = 0;
    for (const ModelTexture& texture : material.textures)
        sets = std::max(sets, texture.image < 0 ? 0 : texture.uvSet + 1);
    return sets;
}

}  // namespace

GltfWriter::GltfWriter() {
    file_.asset.generator = "Stormahead";
    file_.buffers.emplace_back();
    file_.scenes.emplace_back();
    file_.defaultScene = 0;
}

int GltfWriter::addView(std::span<const std::byte> bytes, int target) {
    std::vector<unsigned char>& buffer = file_.buffers.front().data;
    buffer.resize((buffer.size() + 3) / 4 * 4);
    tinygltf::BufferView view;
    view.buffer = 0;
    view.byteOffset = buffer.size();
    view.byteLength = bytes.size();
    view.target = target;
    const auto* first = reinterpret_cast<const unsigned char*>(bytes.data());
    buffer.insert(buffer.end(), first, first + bytes.size());
    return appendTo(file_.bufferViews, view);
}

int GltfWriter::addFloats(std::span<const float> numbers, int type, int target) {
    const auto components =
        static_cast<std::size_t>(tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(type)));
    tinygltf::Accessor accessor;
    accessor.bufferView = addView(std::as_bytes(numbers), target);
    accessor.componentType = TINYGLTF_COMPONENT_TYPE_FLOAT;
    accessor.type = type;
    accessor.count = numbers.size() / components;
    accessor.minValues =
        accessor.maxValues = {numbers.begin(), numbers.begin() + static_cast<std::ptrdiff_t>(components)};
    for (std::size_t first = 0; first < numbers.size(); first += components) {
        for (std::size_t i = 0; i < components; ++i) {
            accessor.minValues[i] = std::min<double>(accessor.minValues[i], numbers[first + i]);
            accessor.maxValues[i] = std::max<double>(accessor.maxValues[i], numbers[first + i]);
        }
    }
    return appendTo(file_.accessors, accessor);
}

tinygltf::Primitive GltfWriter::primitiveOf(const ModelMesh& mesh, int uvSets) {
    tinygltf::Primitive primitive;
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    const auto addAttribute = [&](const std::string& name, int type, auto valueOf) {
        std::vector<float> numbers;
        for (const ModelVertex& vertex : mesh.vertices) {
            const auto value = valueOf(vertex);
            numbers.insert(numbers.end(), value_ptr(value), value_ptr(value) + value.length());
        }
        primitive.attributes[name] = addFloats(numbers, type, TINYGLTF_TARGET_ARRAY_BUFFER);
    };
    addAttribute("POSITION", TINYGLTF_TYPE_VEC3, [](const ModelVertex& vertex) { return vertex.position; });
    addAttribute("NORMAL", TINYGLTF_TYPE_VEC3, [](const ModelVertex& vertex) { return vertex.normal; });
    for (int set = 0; set < uvSets; ++set) {
        addAttribute("TEXCOORD_" + std::to_string(set), TINYGLTF_TYPE_VEC2, [set](const ModelVertex& vertex) {
            return glm::vec2(vertex.uv[2 * set], vertex.uv[2 * set + 1]);
        });
    }
    if (std::ranges::any_of(mesh.vertices, [](const ModelVertex& vertex) { return vertex.color != glm::vec4(1); }))
        addAttribute("COLOR_0", TINYGLTF_TYPE_VEC4, [](const ModelVertex& vertex) { return vertex.color; });

    tinygltf::Accessor indices;
    indices.bufferView = addView(std::as_bytes(std::span(mesh.indices)), TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
    indices.componentType = TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    indices.type = TINYGLTF_TYPE_SCALAR;
    indices.count = mesh.indices.size();
    primitive.indices = appendTo(file_.accessors, indices);
    return primitive;
}

tinygltf::Material GltfWriter::materialOf(const ModelMaterial& material, int firstImage) {
    const auto setTexture = [&](auto& info, ModelMaterial::Slot slot) {
        const ModelTexture& source = material.textures[slot];
        if (source.image < 0) return;
        tinygltf::Sampler sampler;
        sampler.wrapS = static_cast<int>(source.wrap[0]);
        sampler.wrapT = static_cast<int>(source.wrap[1]);
        sampler.magFilter = source.isPixelated ? TINYGLTF_TEXTURE_FILTER_NEAREST : TINYGLTF_TEXTURE_FILTER_LINEAR;
        tinygltf::Texture texture;
        texture.source = firstImage + source.image;
        texture.sampler = appendTo(file_.samplers, sampler);
        info.index = appendTo(file_.textures, texture);
        info.texCoord = source.uvSet;
    };
    tinygltf::Material result;
    result.name = material.name;
    tinygltf::PbrMetallicRoughness& pbr = result.pbrMetallicRoughness;
    pbr.baseColorFactor = {material.baseColor.r, material.baseColor.g, material.baseColor.b, material.baseColor.a};
    pbr.metallicFactor = material.metallic;
    pbr.roughnessFactor = material.roughness;
    const float strength = std::max(compMax(material.emission), 1.0F);
    const glm::vec3 emission = material.emission / strength;
    result.emissiveFactor = {emission.r, emission.g, emission.b};
    if (strength > 1) {
        useExtension("KHR_materials_emissive_strength");
        result.extensions["KHR_materials_emissive_strength"] =
            tinygltf::Value(tinygltf::Value::Object{{"emissiveStrength", tinygltf::Value(double{strength})}});
    }
    result.normalTexture.scale = material.normalScale;
    result.occlusionTexture.strength = material.occlusionStrength;
    result.alphaMode = std::array{"OPAQUE", "MASK", "BLEND"}[static_cast<std::size_t>(material.alpha)];
    if (material.alpha == ModelMaterial::Alpha::Mask) result.alphaCutoff = material.alphaCutoff;
    result.doubleSided = material.isDoubleSided;
    setTexture(pbr.baseColorTexture, ModelMaterial::BaseColor);
    setTexture(pbr.metallicRoughnessTexture, ModelMaterial::MetallicRoughness);
    setTexture(result.emissiveTexture, ModelMaterial::Emission);
    setTexture(result.normalTexture, ModelMaterial::Normal);
    setTexture(result.occlusionTexture, ModelMaterial::Occlusion);
    return result;
}

void GltfWriter::useExtension(const std::string& name) {
    if (std::ranges::count(file_.extensionsUsed, name) == 0) file_.extensionsUsed.push_back(name);
}

int GltfWriter::addMesh(const Model& model, const std::string& name) {
    const auto firstImage = static_cast<int>(file_.images.size());
    for (const ModelImage& source : model.images) {
        tinygltf::Image image;
        image.mimeType = source.isPng() ? "image/png" : "image/jpeg";
        image.bufferView = addView(std::as_bytes(std::span(source.encoded)), 0);
        file_.images.push_back(image);
    }
    tinygltf::Mesh mesh;
    mesh.name = name;
    for (const ModelPart& part : model.parts) {
        mesh.primitives.push_back(primitiveOf(part.mesh, uvSetsOf(part.material)));
        mesh.primitives.back().material = appendTo(file_.materials, materialOf(part.material, firstImage));
    }
    return appendTo(file_.meshes, mesh);
}

int GltfWriter::addNode(const tinygltf::Node& node) { return appendTo(file_.nodes, node); }

int GltfWriter::addRoot(const tinygltf::Node& node) { return file_.scenes.front().nodes.emplace_back(addNode(node)); }

std::string GltfWriter::finish() {
    std::ostringstream stream;
    if (!tinygltf::TinyGLTF().WriteGltfSceneToStream(&file_, stream, false, true))
        throw ModelError("the model could not be written as glTF");
    return std::move(stream).str();
}

std::string writeGlb(const Model& model) {
    GltfWriter writer;
    tinygltf::Node node;
    node.mesh = writer.addMesh(model, "Ship");
    node.translation = {model.offset.x, model.offset.y, model.offset.z};
    writer.addRoot(node);
    return writer.finish();
}

}  // namespace storm
