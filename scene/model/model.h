#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <glm/glm.hpp>
#include <stdexcept>
#include <string>
#include <vector>

namespace storm {

inline constexpr std::size_t maxModelTriangles = 2'000'000;
/// For a model's file and all that it refers to, together.
inline constexpr std::size_t maxModelBytes = std::size_t{256} << 20U;

/// A model cannot be used. The message says why.
struct ModelError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct ModelVertex {
    glm::vec3 position = {};
    glm::vec3 normal = {0, 1, 0};
    /// Two sets of texture coordinates, in xy and in zw.
    glm::vec4 uv = {};
    /// Linear, with alpha.
    glm::vec4 color = {1, 1, 1, 1};
};

struct ModelMesh {
    std::vector<ModelVertex> vertices;
    /// Three for each triangle, counter-clockwise from its front.
    std::vector<std::uint32_t> indices;
};

struct ModelImage {
    std::string name;
    /// A PNG or a JPEG file.
    std::vector<std::uint8_t> encoded;
    /// Whoever opens the model fills these in, since the program and the browser have different decoders. The pixels
    /// are RGBA, from the top row down.
    glm::ivec2 size = {};
    std::vector<glm::u8vec4> pixels;

    [[nodiscard]] bool isPng() const { return encoded.size() > 3 && encoded[0] == 0x89 && encoded[1] == 'P'; }
    [[nodiscard]] bool isJpeg() const { return encoded.size() > 3 && encoded[0] == 0xff && encoded[1] == 0xd8; }
};

struct ModelTexture {
    /// glTF gives these the numbers that they have in OpenGL.
    enum class Wrap { Repeat = 10497, Clamp = 33071, Mirror = 33648 };

    /// An index of `Model::images`, or -1 for no texture.
    int image = -1;
    /// 0 or 1.
    int uvSet = 0;
    std::array<Wrap, 2> wrap = {Wrap::Repeat, Wrap::Repeat};
    /// Whether its texels show as squares from nearby.
    bool isPixelated = false;
};

/// glTF's metallic-roughness material. Each texture multiplies its factor.
struct ModelMaterial {
    enum class Alpha { Opaque, Mask, Blend };
    enum Slot : std::size_t { BaseColor, MetallicRoughness, Emission, Normal, Occlusion, SlotCount };

    std::string name;
    glm::vec4 baseColor = {1, 1, 1, 1};
    float metallic = 1;
    float roughness = 1;
    glm::vec3 emission = {};
    float normalScale = 1;
    float occlusionStrength = 1;
    Alpha alpha = Alpha::Opaque;
    float alphaCutoff = 0.5F;
    bool isDoubleSided = false;
    std::array<ModelTexture, SlotCount> textures = {};
};

/// All triangles of one material.
struct ModelPart {
    ModelMaterial material;
    ModelMesh mesh;
};

/// A rigid model with y up. Its nodes, skins and texture transforms have been applied to its vertices.
struct Model {
    std::vector<ModelPart> parts;
    std::vector<ModelImage> images;
    /// Add this to a position to get what the file has. Floats would lose a model that is far from its origin.
    glm::dvec3 offset = {};
    /// The longest side of its bounding box, in its own units.
    float extent = 0;
    /// What the file has that is not shown, such as "points and lines".
    std::vector<std::string> omissions;
    /// The absolute paths of its files, the main one first. One that came out of a web page has none.
    std::vector<std::string> files;

    /// Larger images are scaled down to this, which keeps all of them within 256 MiB.
    [[nodiscard]] int maxImageSide() const {
        constexpr std::size_t maxTexels = std::size_t{64} << 20U;
        std::size_t side = 4096;
        while (images.size() * side * side > maxTexels) side /= 2;
        return static_cast<int>(side);
    }
};

}  // namespace storm
