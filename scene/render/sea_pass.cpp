#include "scene/render/sea_pass.h"

#include "scene/render/term_table.h"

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

/// Foam that splashes leave and that fins cut, and the dark shapes of bodies under the surface.
void setMarks(const gl::Program& program, const Frame& frame, const Frustum& frustum) {
    FixedList<glm::vec4, 48> strokes;
    FixedList<glm::vec3, 48> styles;
    const auto mark = [&](glm::dvec3 from, glm::dvec3 to, double radius, double foam, double dark) {
        if (foam + dark < 0.02 || !frustum.meets(from, glm::dvec3(radius + distance(from, to) + 3))) return;
        strokes.push({from.x, from.z, to.x, to.z});
        styles.push({radius, foam, dark});
    };
    for (const Splash& splash : frame.splashes) {
        const double age = frame.clock.time - splash.startedAt;
        const glm::dvec3 centre = splash.position - glm::dvec3(frame.preset->ship.speed * age, 0, 0);
        mark(centre, centre, 1 + splash.size * (0.45 + 0.25 * age),
             1.1 * glm::smoothstep(0.0, 0.2, age) * (1 - age / Splash::life), 0);
    }
    for (const Shark& shark : frame.wildlife.sharks) {
        const glm::dvec3 ahead = normalize(shark.velocity);
        const double surfaced = glm::smoothstep(1.3, 0.5, std::abs(shark.clearance));
        mark(shark.position, shark.position - 8.0 * ahead, 1.25, 0.8 * surfaced, 0);
        mark(shark.position + 1.8 * ahead, shark.position - 3.0 * ahead, 1.5, 0,
             glm::smoothstep(5.0, 0.5, std::abs(shark.clearance)));
    }
    for (std::size_t i = 0; frame.wildlife.serpent && i < Serpent::segmentCount; ++i) {
        const Serpent& serpent = *frame.wildlife.serpent;
        const double depth = std::abs(serpent.clearances[i]);
        mark(serpent.segments[i], serpent.segments[i] - serpent.velocities[i], 2.4,
             0.95 * glm::smoothstep(1.9, 0.4, depth), 0.7 * glm::smoothstep(5.0, 1.0, depth));
    }
    program.set("markCount", static_cast<int>(strokes.size()));
    program.set("marks", strokes);
    program.set("markStyles", styles);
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
    glSamplerParameterf(mipmapped_.name(), GL_TEXTURE_MAX_LOD, 4);
}

void SeaPass::draw(const Take& take, const Surroundings& surroundings) {
    mesh_.select(take.scene, take.frame.sea, take.target.detail);
    share(take.frame.sea, terms_);
    if (take.frame.preset->ship.visible) {
        use(skirt_, take, surroundings);
        take.painter.drawMesh(railOutline_);
    }
    use(withShip_, take, surroundings);
    drawZone(take.painter, Zone::WithShip);
    const gl::Program& open = use(open_, take, surroundings);
    drawZone(take.painter, Zone::Marked);
    open.set("markCount", 0);
    drawZone(take.painter, Zone::Open);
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
    program.set("skyMap", surroundings.skyMap, reflecting);
    program.set("shipMirror", surroundings.shipMirror, detail.filtersFinely ? mipmapped_ : reflecting);
    program.set("deepColor", preset.water.color.linear());
    program.set("glowColor", preset.water.glow.linear());
    program.set("foamStart", preset.foam.start);
    program.set("foamFull", preset.foam.full);
    program.set("foamOpacity", preset.foam.opacity);
    program.set("foamTrails", preset.foam.trails);
    program.set("foamStreaks", preset.foam.streaks);
    program.set("streakAngles", take.frame.phases.foamStreaks);
    mesh_.bind(program);
    setRippleLayers(program, take.frame);
    setMarks(program, take.frame, Frustum(take.scene.viewProjection));
    return program;
}

}  // namespace storm
