#include "scene/assets/ship/galleon_model.h"

#include "scene/assets/ship/ship_model.h"
#include "scene/sim/sail_trim.h"

namespace storm {
namespace {

void appendMesh(ModelMesh& result, const Mesh& mesh, glm::vec3 canvasColor) {
    const auto first = static_cast<std::uint32_t>(result.vertices.size());
    for (const Vertex& vertex : mesh.vertices) {
        const bool isCanvas = static_cast<Pattern>(vertex.material.x) == Pattern::Sailcloth;
        result.vertices.push_back(
            {.position = vertex.position,
             .normal = length(vertex.normal) > 0 ? normalize(vertex.normal) : glm::vec3(0, 1, 0),
             .color = {clamp(isCanvas ? vertex.color * canvasColor : vertex.color, 0.0F, 1.0F), 1}});
    }
    for (const auto* indices : {&mesh.sheetIndices, &mesh.shellIndices, &mesh.closedIndices}) {
        for (const std::uint32_t index : *indices) result.indices.push_back(first + index);
    }
}

void appendRigging(ModelMesh& result, const Rigging& rigging, glm::vec3 canvasColor) {
    const Material tarredRope = {.color = {0.04, 0.03, 0.02}};
    Mesh ropes;
    for (const Rope& rope : rigging.ropes) {
        ropes.tube([&](float along) { return mix(rope.from, rope.to, along); }, [&](float) { return rope.radius; },
                   {4, 1}, tarredRope);
    }
    for (const Mesh* mesh : {&rigging.mesh, &rigging.details, static_cast<const Mesh*>(&ropes)})
        appendMesh(result, *mesh, canvasColor);
}

}  // namespace

Model galleonModel(const Preset& preset) {
    const ShipModel ship = buildShip();
    const glm::vec3 canvasColor = preset.ship.sails.linear();
    ModelPart part = {.material = {.name = "Ship", .metallic = 0, .roughness = 0.7F, .isDoubleSided = true}};
    appendMesh(part.mesh, ship.mesh, canvasColor);
    appendMesh(part.mesh, ship.details, canvasColor);
    if (preset.ship.rigging) {
        appendRigging(part.mesh, ship.masts, canvasColor);
        appendRigging(part.mesh, buildSails(sailTrimOf(preset), false), canvasColor);
    }
    return {.parts = {std::move(part)}};
}

}  // namespace storm
