#include "scene/render/sea/sea_mesh.h"

#include <array>

#include "scene/render/frustum.h"

namespace storm {

SeaMesh::SeaMesh() {
    const PatchGrid grid;
    grid_.uploadIndices(grid.corners);
    gl::uploadBuffer(GL_ARRAY_BUFFER, grid_.vertexBuffer, grid.points);
    constexpr GLuint patchAttribute = 1;
    gl::setVertexLayout(grid_.array, instances_, {3}, patchAttribute);
    glVertexAttribDivisor(patchAttribute, 1);
}

void SeaMesh::update(const Frame& frame, const SceneBlock& scene, const QualitySettings& quality,
                     std::span<const glm::vec3> decalBounds) {
    patches_.choose(frame, {.frustum = Frustum(scene.viewProjection),
                            .radius = scene.seaRadius,
                            .cell = quality.seaCellScale,
                            .tolerance = quality.seaTolerance,
                            .angularTolerance = quality.seaPixelTolerance * scene.pixelAngle,
                            .marked = decalBounds,
                            .minCell = quality.minSeaCell});
    terms_.update(frame.sea);
}

void SeaMesh::bind(gl::ActiveProgram& program) const {
    const cells::CellRule& rule = patches_.rule;
    program.set("cellRule", std::array{glm::vec4(rule.perMetre, rule.smallest, rule.atShip, rule.eyeHeight),
                                       glm::vec4(rule.shipRadius, rule.fastGrowthSize, rule.perMetreAtShip, 0)});
    terms_.bind(program);
}

void SeaMesh::draw(DrawSubmitter& submitter, const SeaPatches::Batch& batch) const {
    gl::uploadBuffer(GL_ARRAY_BUFFER, instances_, batch.patches, GL_STREAM_DRAW);
    submitter.drawIndexed(grid_.array,
                          {.triangles = batch.triangles, .instances = batch.patches.size(), .cullsBackFaces = true});
}

}  // namespace storm
