#include "scene/model/gltf_materials.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace storm {
namespace {

using Extension = tinygltf::Value;

Extension extensionOf(const tinygltf::ExtensionMap& extensions, const char* name) {
    const auto found = extensions.find(name);
    return found == extensions.end() ? Extension() : found->second;
}

Extension memberOf(const Extension& object, const char* key) { return object.Has(key) ? object.Get(key) : Extension(); }

double numberOr(const Extension& value, double otherwise) {
    return value.IsNumber() ? value.GetNumberAsDouble() : otherwise;
}

int indexOr(const Extension& value, int otherwise) { return value.IsInt() ? value.GetNumberAsInt() : otherwise; }

glm::dvec4 vectorOr(const Extension& list, glm::dvec4 otherwise) {
    for (int i = 0; i < 4 && std::cmp_less(i, list.ArrayLen()); ++i) otherwise[i] = numberOr(list.Get(i), otherwise[i]);
    return otherwise;
}

glm::dvec4 vectorOr(const std::vector<double>& list, glm::dvec4 otherwise) {
    for (std::size_t i = 0; i < 4 && i < list.size(); ++i) otherwise[static_cast<int>(i)] = list[i];
    return otherwise;
}

float fractionOf(double value) { return static_cast<float>(std::clamp(value, 0.0, 1.0)); }

UvSource uvSourceOf(int attribute, const Extension& transform) {
    const glm::dvec2 scale = vectorOr(memberOf(transform, "scale"), glm::dvec4(1));
    const double angle = numberOr(memberOf(transform, "rotation"), 0);
    return {indexOr(memberOf(transform, "texCoord"), attribute),
            {scale.x * glm::dvec2(std::cos(angle), -std::sin(angle)),
             scale.y * glm::dvec2(std::sin(angle), std::cos(angle)),
             glm::dvec2(vectorOr(memberOf(transform, "offset"), glm::dvec4(0)))}};
}

ModelTexture::Wrap wrapOf(int number) {
    using enum ModelTexture::Wrap;
    const auto wrap = static_cast<ModelTexture::Wrap>(number);
    return wrap == Clamp || wrap == Mirror ? wrap : Repeat;
}

std::string percentDecoded(const std::string& uri) {
    std::string path;
    for (std::size_t i = 0; i < uri.size(); ++i) {
        auto byte = static_cast<unsigned char>(uri[i]);
        unsigned char coded = 0;
        if (byte == '%' && i + 2 < uri.size() &&
            std::from_chars(&uri[i + 1], &uri[i + 3], coded, 16).ptr == &uri[i + 3]) {
            byte = coded;
            i += 2;
        }
        path += static_cast<char>(byte);
    }
    return path;
}

}  // namespace

void noteOmission(Model& model, const std::string& what) {
    if (std::ranges::count(model.omissions, what) == 0) model.omissions.push_back(what);
}

template <class TextureInfo>
void GltfMaterials::setTexture(Converted& converted, ModelMaterial::Slot slot, const TextureInfo& info) {
    if (info.index < 0) return;
    const tinygltf::Texture& texture = itemOf(file_.textures, info.index, "texture");
    if (texture.source < 0) return noteOmission(model_, "textures that are neither PNG nor JPEG");

    std::vector<UvSource>& sources = converted.uvSources;
    const UvSource source = uvSourceOf(info.texCoord, extensionOf(info.extensions, "KHR_texture_transform"));
    const auto set = std::ranges::find(sources, source) - sources.begin();
    if (set == 2) return noteOmission(model_, "textures that would need a third mapping in one material");
    if (std::cmp_equal(set, sources.size())) sources.push_back(source);

    const tinygltf::Sampler sampler =
        texture.sampler < 0 ? tinygltf::Sampler() : itemOf(file_.samplers, texture.sampler, "sampler");
    converted.material.textures[slot] = {.image = addImage(texture.source),
                                         .uvSet = static_cast<int>(set),
                                         .wrap = {wrapOf(sampler.wrapS), wrapOf(sampler.wrapT)},
                                         .isPixelated = sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST};
}

int GltfMaterials::addImage(int index) {
    constexpr std::size_t maxImages = 1024;
    if (const auto known = images_.find(index); known != images_.end()) return known->second;
    if (images_.size() == maxImages) throw ModelError("it has more than 1024 images, the most that a model may have");

    const tinygltf::Image& source = itemOf(file_.images, index, "image");
    ModelImage image = {"image " + std::to_string(index), source.image};
    if (source.bufferView >= 0) {
        const auto bytes = bytesOfView(file_, source.bufferView);
        image.encoded.assign(bytes.begin(), bytes.end());
    } else if (!source.uri.empty()) {
        const std::string path = percentDecoded(source.uri);
        image = {path, readFile_(path)};
    }
    if (!image.isPng() && !image.isJpeg()) throw ModelError(image.name + " is neither a PNG nor a JPEG");
    // Many images may be the same bytes of the file.
    imageBytes_ += image.encoded.size();
    if (imageBytes_ > maxModelBytes) throw ModelError("its images are larger than 256 MiB");
    model_.images.push_back(std::move(image));
    return images_[index] = static_cast<int>(model_.images.size()) - 1;
}

GltfMaterials::Converted GltfMaterials::convert(int index) {
    using enum ModelMaterial::Alpha;
    constexpr double maxEmission = 1000;
    Converted converted;
    ModelMaterial& material = converted.material;
    if (index < 0) {
        // By the specification it is a rough metal, but whoever leaves it out means a plain grey.
        material = {.baseColor = {0.6, 0.6, 0.6, 1}, .metallic = 0, .roughness = 0.6F};
        return converted;
    }
    const tinygltf::Material& source = itemOf(file_.materials, index, "material");
    tinygltf::PbrMetallicRoughness pbr = source.pbrMetallicRoughness;
    glm::dvec4 baseColor = vectorOr(pbr.baseColorFactor, glm::dvec4(1));
    if (const Extension older = extensionOf(source.extensions, "KHR_materials_pbrSpecularGlossiness");
        older.IsObject()) {
        baseColor = vectorOr(memberOf(older, "diffuseFactor"), glm::dvec4(1));
        pbr = {};
        pbr.baseColorTexture.index = indexOr(memberOf(memberOf(older, "diffuseTexture"), "index"), -1);
        pbr.metallicFactor = 0;
        pbr.roughnessFactor = 1 - 0.5 * numberOr(memberOf(older, "glossinessFactor"), 1);
    }
    // An unlit model, such as a scan, would glow in a storm. It is lit as a matt one.
    if (source.extensions.contains("KHR_materials_unlit")) pbr.metallicFactor = 0;
    const double strength =
        numberOr(memberOf(extensionOf(source.extensions, "KHR_materials_emissive_strength"), "emissiveStrength"), 1);

    material = {.name = source.name,
                .baseColor = clamp(baseColor, 0.0, 1.0),
                .metallic = fractionOf(pbr.metallicFactor),
                .roughness = fractionOf(pbr.roughnessFactor),
                .emission = clamp(vectorOr(source.emissiveFactor, glm::dvec4(0)) * strength, 0.0, maxEmission),
                .normalScale = static_cast<float>(std::clamp(source.normalTexture.scale, -10.0, 10.0)),
                .occlusionStrength = fractionOf(source.occlusionTexture.strength),
                .alpha = source.alphaMode == "MASK"    ? Mask
                         : source.alphaMode == "BLEND" ? Blend
                                                       : Opaque,
                .alphaCutoff = fractionOf(source.alphaCutoff),
                .isDoubleSided = source.doubleSided};
    setTexture(converted, ModelMaterial::BaseColor, pbr.baseColorTexture);
    setTexture(converted, ModelMaterial::Emission, source.emissiveTexture);
    setTexture(converted, ModelMaterial::MetallicRoughness, pbr.metallicRoughnessTexture);
    setTexture(converted, ModelMaterial::Normal, source.normalTexture);
    setTexture(converted, ModelMaterial::Occlusion, source.occlusionTexture);
    return converted;
}

}  // namespace storm
