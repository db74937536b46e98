#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/glm.hpp>
#include <vector>

#include "scene/assets/mesh.h"
#include "scene/assets/ship/ship_model.h"

namespace storm {
namespace {

constexpr glm::ivec3 voxelStrides = {1, Occlusion::size.x, Occlusion::size.x* Occlusion::size.y};

void voxelize(std::vector<float>& solid, const Mesh& mesh, const std::vector<std::uint32_t>& indices) {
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
        for (int sample = 0; sample < steps * steps; ++sample) {
            const glm::vec2 barycentric =
                (glm::vec2(sample % steps, sample / steps) + 0.4F) / static_cast<float>(steps);
            const glm::ivec3 voxel = floor(corner + u * barycentric.x + v * barycentric.y);
            if (barycentric.x + barycentric.y > 1 || voxel != clamp(voxel, glm::ivec3(0), Occlusion::size - 1))
                continue;
            const int index = voxel.x + voxel.y * voxelStrides.y + voxel.z * voxelStrides.z;
            solid[static_cast<std::size_t>(index)] += area;
        }
    }
}

}  // namespace

Occlusion bakeOcclusion(const Mesh& mesh) {
    std::vector<float> solid(static_cast<std::size_t>(voxelStrides.z) * Occlusion::size.z);
    for (const auto* indices : {&mesh.sheetIndices, &mesh.shellIndices, &mesh.closedIndices})
        voxelize(solid, mesh, *indices);
    for (float& value : solid) value = std::min(value, 1.5F);
    // Three box blurs along each axis approximate a Gaussian blur.
    for (int pass = 0; pass < 9; ++pass) {
        const auto step = static_cast<std::size_t>(voxelStrides[pass % 3]);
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
