#include "scene/model/simplify.h"

#include <numeric>
#include <unordered_map>

namespace storm {
namespace {

/// For each vertex, one vertex that stands for all that it is joined to. An edge of such an island is a seam in the
/// texture or a sharp crease.
std::vector<std::uint32_t> islandsOf(const ModelMesh& mesh) {
    std::vector<std::uint32_t> parents(mesh.vertices.size());
    std::iota(parents.begin(), parents.end(), 0);
    const auto rootOf = [&](std::uint32_t vertex) {
        while (parents[vertex] != vertex) vertex = parents[vertex] = parents[parents[vertex]];
        return vertex;
    };
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const std::uint32_t root = rootOf(mesh.indices[i - i % 3]);
        parents[rootOf(mesh.indices[i])] = root;
    }
    for (std::uint32_t vertex = 0; vertex < parents.size(); ++vertex) parents[vertex] = rootOf(vertex);
    return parents;
}

}  // namespace

ModelMesh simplified(const ModelMesh& mesh, float cell) {
    // Each cluster has the sum of its positions, and their number.
    std::vector<glm::vec4> clusters;
    std::vector<std::uint32_t> clusterOf;
    std::unordered_map<std::uint64_t, std::uint32_t> clusterInCell;
    for (const ModelVertex& vertex : mesh.vertices) {
        constexpr std::int64_t side = 1 << 20;
        const glm::i64vec3 place = floor(vertex.position / cell);
        const auto [found, isNew] =
            clusterInCell.try_emplace(static_cast<std::uint64_t>((place.x * side + place.y) * side + place.z),
                                      static_cast<std::uint32_t>(clusters.size()));
        if (isNew) clusters.emplace_back(0);
        clusters[clusterOf.emplace_back(found->second)] += glm::vec4(vertex.position, 1);
    }

    // The vertices of a cluster share a position, but each island keeps its own normal and uv.
    const std::vector<std::uint32_t> islands = islandsOf(mesh);
    std::unordered_map<std::uint64_t, std::uint32_t> kept;
    ModelMesh result;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const std::array corners = {mesh.indices[first], mesh.indices[first + 1], mesh.indices[first + 2]};
        const std::array in = {clusterOf[corners[0]], clusterOf[corners[1]], clusterOf[corners[2]]};
        if (in[0] == in[1] || in[1] == in[2] || in[2] == in[0]) continue;
        for (const std::uint32_t corner : corners) {
            const auto [found, isNew] = kept.try_emplace(std::uint64_t{clusterOf[corner]} << 32U | islands[corner],
                                                         static_cast<std::uint32_t>(result.vertices.size()));
            const glm::vec4& cluster = clusters[clusterOf[corner]];
            if (isNew) result.vertices.emplace_back(mesh.vertices[corner]).position = cluster / cluster.w;
            result.indices.push_back(found->second);
        }
    }
    return result;
}

}  // namespace storm
