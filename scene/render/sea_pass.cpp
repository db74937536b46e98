#include "scene/render/sea_pass.h"

#include "scene/render/cloud_volume.h"

namespace storm {
namespace {

using Zone = SeaMesh::Zone;

/// A strip of no height that runs round the rail. The shader raises its upper edge.
Mesh railOutline() {
    const auto rail = [](float u) {
        const float along = glm::clamp(1.04F * std::cos(fullTurn * u), -1.0F, 1.0F);
        const float side = along == -1 ? std::sin(fullTurn * u) / 0.275F : std::copysign(1.0F, 0.5F - u);
        return hull::point(along, 0, side, -0.05F);
    };
    Mesh mesh;
    mesh.sheet([&](float u, float) { return rail(u); }, {96, 1}, {});
    return mesh;
}

void setRippleLayers(const gl::Program& program, const Frame& frame) {
    std::array<glm::vec4, rippleLayers.size()> mappings = {};
    std::ranges::transform(rippleLayers, mappings.begin(),
                           [](const RippleLayer& layer) { return glm::vec4(layer.mapping()[0], layer.mapping()[1]); });
    program.set("layerMappings", mappings);
    program.set("layerDrifts", frame.phases.ripples);
}

}  // namespace

PatchGrid::PatchGrid(std::uint32_t cellsPerSide) : cellsPerSide_(cellsPerSide) {
    const std::uint32_t pointsPerSide = cellsPerSide + 1;
    std::vector<glm::vec2> points;
    std::vector<std::uint32_t> indices;
    for (std::uint32_t row = 0; row < pointsPerSide; ++row) {
        for (std::uint32_t column = 0; column < pointsPerSide; ++column) {
            points.emplace_back(column, row);
            const std::uint32_t at = row * pointsPerSide + column;
            const std::uint32_t beyond = at + pointsPerSide;
            if (column < cellsPerSide && row < cellsPerSide)
                indices.insert(indices.end(), {at, beyond, beyond + 1, at, beyond + 1, at + 1});
        }
    }
    indexCount_ = indices.size();
    glBindVertexArray(vertexArray_.name());
    gl::fill(GL_ELEMENT_ARRAY_BUFFER, indices_, indices);
    gl::fill(GL_ARRAY_BUFFER, points_, points);
    gl::layOut({2});
    glBindBuffer(GL_ARRAY_BUFFER, patches_.name());
    gl::layOut({3}, 1, 1);
}

void PatchGrid::draw(Painter& painter, std::span<const SeaMesh::Patch> patches) {
    if (patches.empty()) return;
    gl::fill(GL_ARRAY_BUFFER, patches_, patches, GL_STREAM_DRAW);
    glEnable(GL_CULL_FACE);
    painter.drawIndexed(vertexArray_, indexCount_, patches.size());
    glDisable(GL_CULL_FACE);
}

SeaPass::SeaPass(std::span<const Image> ripples) : ripples_(ripples), railOutline_(railOutline()) {
    // Smaller mipmaps would spread her image into its margin.
    glSamplerParameterf(mipmapped_.name(), GL_TEXTURE_MAX_LOD, 3);
}

void SeaPass::gather(const Take& take) {
    marks_ = Marks(take.frame, Frustum(take.scene.viewProjection));
    mesh_.select(take.scene, take.frame.sea, take.target.detail, marks_.bounds);
    terms_.fill(take.frame.sea);
}

void SeaPass::draw(const Take& take, const Surroundings& surroundings) {
    if (take.frame.preset->ship.visible) {
        use(skirt_, take, surroundings);
        take.painter.drawMesh(railOutline_);
    }
    const auto drawWith = [&](gl::SwitchedProgram& variant, Zone marked, Zone plain) {
        const gl::Program& program = use(variant, take, surroundings);
        program.set("marks", marks_.strokes);
        program.set("markStyles", marks_.styles);
        program.set("markCount", 0);
        drawZone(take.painter, plain);
        program.set("markCount", static_cast<int>(marks_.strokes.size()));
        drawZone(take.painter, marked);
        glFlush();
    };
    drawWith(withShip_, Zone::WithShipMarked, Zone::WithShip);
    drawWith(open_, Zone::OpenMarked, Zone::Open);
}

void SeaPass::drawZone(Painter& painter, Zone zone) {
    for (const SeaMesh::Batch& batch : mesh_.batches(zone))
        std::ranges::find(grids_, batch.cellsPerSide, &PatchGrid::cellsPerSide)->draw(painter, batch.patches);
}

const gl::Program& SeaPass::use(gl::SwitchedProgram& variant, const Take& take, const Surroundings& surroundings) {
    const Preset& preset = *take.frame.preset;
    const Detail& detail = take.target.detail;
    // Rough water scatters neighbouring rays over many texels, so filtering between them can hardly be seen.
    const gl::Sampler& reflecting = detail.filtersFinely || mirrorSharpness(take.scene) > 1 ? linear_ : nearest_;
    gl::Program& program = variant.use(detail.shadesEachPixel);
    ripples_.bind(program, "rippleMaps", detail);
    surroundings.shadow.bind(program);
    program.set("skyMap", surroundings.skyMap, detail.filtersFinely ? mipmapped_ : reflecting);
    program.set("shipMirror", surroundings.shipMirror, detail.filtersFinely ? mipmapped_ : reflecting);
    program.set("deepColor", preset.water.color.linear());
    program.set("glowColor", preset.water.glow.linear());
    program.set("foamStart", preset.foam.start);
    program.set("foamFull", preset.foam.full);
    program.set("foamOpacity", preset.foam.opacity);
    program.set("foamTrails", preset.foam.trails);
    program.set("foamStreaks", preset.foam.streaks);
    program.set("streakAngles", take.frame.phases.foamStreaks);
    program.set("rippleAngles", take.frame.phases.rippleAngles);
    program.set("dimpleAge", take.frame.phases.dimples);
    take.clouds.bind(program);
    terms_.bind(program);
    mesh_.bind(program);
    setRippleLayers(program, take.frame);
    return program;
}

}  // namespace storm
