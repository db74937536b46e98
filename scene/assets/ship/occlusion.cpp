#include "scene/assets/ship/ship_model.h"

namespace storm {
namespace {

constexpr glm::ivec3 voxelSteps = {1, Occlusion::size.x, Occlusion::size.x* Occlusion::size.y};

void markTriangles(std::vector<float>& solid, const Mesh& mesh, const std::vector<std::uint32_t>& indices) {
    const auto inGrid = [&](std::size_t index) {
        return (mesh.vertices[indices[index]].position - Occlusion::low) / (Occlusion::high - Occlusion::low) *
               glm::vec3(Occlusion::size);
    };
    for (std::size_t i = 0; i < indices.size(); i += 3) {
        const glm::vec3 corner = inGrid(i);
        const glm::vec3 u = inGrid(i + 1) - corner;
        const glm::vec3 v = inGrid(i + 2) - corner;
        // Each voxel gets the area that passes through it, so a thin rope hides little.
        const int steps = 1 + static_cast<int>(1.5F * std::max(length(u), length(v)));
        const float area = length(cross(u, v)) / static_cast<float>(steps * steps);
        for (int at = 0; at < steps * steps; ++at) {
            const glm::vec2 place = (glm::vec2(at % steps, at / steps) + 0.4F) / static_cast<float>(steps);
            const glm::ivec3 voxel = floor(corner + u * place.x + v * place.y);
            if (place.x + place.y > 1 || voxel != clamp(voxel, glm::ivec3(0), Occlusion::size - 1)) continue;
            const int index = voxel.x + voxel.y * voxelSteps.y + voxel.z * voxelSteps.z;
            solid[static_cast<std::size_t>(index)] += area;
        }
    }
}

}  // namespace

Occlusion bakeOcclusion(const Mesh& mesh) {
    std::vector<float> solid(static_cast<std::size_t>(voxelSteps.z) * Occlusion::size.z);
    for (const auto* indices : {&mesh.sheetIndices, &mesh.shellIndices, &mesh.closedIndices})
        markTriangles(solid, mesh, *indices);
    for (float& value : solid) value = std::min(value, 1.5F);
    for (int pass = 0; pass < 9; ++pass) {
        const auto step = static_cast<std::size_t>(voxelSteps[pass % 3]);
        const std::vector<float> before = solid;
        for (std::size_t i = step; i + step < solid.size(); ++i)
            solid[i] = (before[i - step] + before[i] + before[i + step]) / 3;
    }
    Occlusion occlusion;
    occlusion.voxels.reserve(solid.size());
    for (const float value : solid) occlusion.voxels.emplace_back(std::min(255 * value, 255.0F));
    return occlusion;
}

}  // namespace storm
