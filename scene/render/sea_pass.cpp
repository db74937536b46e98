#include "scene/render/sea_pass.h"

#include "scene/model/hull_shape.h"
#include "scene/params/motion.h"
#include "scene/render/term_table.h"

namespace storm {
namespace {

using glm::dvec2;
using Zone = SeaMesh::Zone;

/// A strip of no height that runs round the rail. The shader takes the rail's point from the normal, and raises
/// the vertices whose position has y = 1.
Mesh railOutline() {
    const auto rail = [](float u) {
        const float along = glm::clamp(1.04F * std::cos(fullTurn * u), -1.0F, 1.0F);
        const float side = along == -1 ? std::sin(fullTurn * u) / 0.275F : std::copysign(1.0F, 0.5F - u);
        return hull::point(along, 0, side, -0.05F);
    };
    Mesh mesh;
    for (Vertex& vertex : mesh.sheet([](float u, float v) { return glm::vec3(u, v, 0); }, {96, 1}, {}))
        vertex.normal = rail(vertex.uv.x);
    return mesh;
}

/// The scale and drift of each layer of the water texture.
std::array<glm::vec4, 3> textureLayers(const Frame& frame) {
    struct Layer {
        dvec2 tile;
        /// Ripples run on through the water. Foam does not, so the layers that carry it move least.
        double ownSpeed;
        double turn;
    };
    // The turns are those that the shader gives each layer.
    constexpr std::array<Layer, 3> layers = {
        {{{173, 211}, 3.2, 0}, {{43, 37}, 0.5, 0.451}, {{10.3, 9.1}, 0.8, -0.451}}};
    const Water& water = frame.preset->water;
    std::array<glm::vec4, 3> result = {};
    std::ranges::transform(layers, result.begin(), [&](const Layer& layer) {
        const glm::dmat2 turn = {std::cos(layer.turn), std::sin(layer.turn), -std::sin(layer.turn),
                                 std::cos(layer.turn)};
        const dvec2 rate = turn * (surfaceDrift(*frame.preset) + dvec2(layer.ownSpeed, 0)) / layer.tile;
        const dvec2 start = turn * dvec2(water.offsetAlong, water.offsetAcross) / layer.tile;
        const auto drift = [&](int axis) {
            return -frame.clock.turns(frame.clock.snappedOrStill(rate[axis]), start[axis]);
        };
        return glm::vec4(1.0 / layer.tile, drift(0), drift(1));
    });
    return result;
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

/// Ripples squeeze her image, which would break up into specks. Still smaller mipmaps would spread it into its margin.
void mipmapReflection(const gl::Texture& mirror) {
    gl::configure(mirror, GL_LINEAR_MIPMAP_LINEAR, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 4);
    glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, -1.5F);
    glGenerateMipmap(GL_TEXTURE_2D);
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

SeaPass::SeaPass(const Assets& assets) : water_(assets.water), railOutline_(railOutline()) {}

void SeaPass::prepare(const Frame& frame, const SceneBlock& scene, const Target& target) {
    quality_ = target.quality;
    mesh_.select(scene, frame.sea, target);
    uploadTerms(frame.sea, terms_);
}

void SeaPass::drawFront(Painter& painter, const Frame& frame, const SceneBlock& scene,
                        const Surroundings& surroundings) {
    // Rough water scatters neighbouring rays over many texels, so filtering between them could not be seen.
    const GLenum scattered = quality_ == Quality::Standard && isScattering(scene) ? GL_NEAREST : GL_LINEAR;
    gl::configure(surroundings.shipMirror, scattered, GL_CLAMP_TO_EDGE);
    if (quality_ == Quality::High) mipmapReflection(surroundings.shipMirror);
    gl::configure(surroundings.skyMap, scattered, GL_CLAMP_TO_EDGE);

    use(skirt_, frame, scene, surroundings);
    if (frame.preset->ship.visible) painter.drawSheetsAndShells(railOutline_);
    use(close_, frame, scene, surroundings);
    drawZone(painter, Zone::Close);
    use(mirroring_, frame, scene, surroundings);
    drawZone(painter, Zone::Mirroring);
}

void SeaPass::drawBack(Painter& painter, const Frame& frame, const SceneBlock& scene,
                       const Surroundings& surroundings) {
    use(besideShip_, frame, scene, surroundings);
    drawZone(painter, Zone::BesideShip);
    const gl::Program& open = use(open_, frame, scene, surroundings);
    drawZone(painter, Zone::Near);
    open.set("markCount", 0);
    drawZone(painter, Zone::Open);
}

void SeaPass::drawZone(Painter& painter, Zone zone) {
    for (const SeaMesh::Batch& batch : mesh_.batches(zone))
        std::ranges::find(grids_, batch.cellsPerSide, &PatchGrid::cellsPerSide)->draw(painter, batch.patches);
}

gl::Program& SeaPass::use(TilingProgram& variant, const Frame& frame, const SceneBlock& scene,
                          const Surroundings& surroundings) {
    const Preset& preset = *frame.preset;
    gl::Program& program = variant[quality_];
    program.use();
    program.set("terms", terms_, GL_TEXTURE_RECTANGLE);
    // From above, nothing is seen at a glance, and sharpening would only make it sparkle.
    const float glance = glm::smoothstep(-0.8F, -0.05F, scene.forward.y);
    water_.bind(program, "waterTexture", quality_, 1.3F * glance);
    program.set("skyMap", surroundings.skyMap);
    program.set("mirrorTexture", surroundings.shipMirror);
    program.set("shadowMap", surroundings.shadowMap);
    program.set("meshDensity", mesh_.density());
    program.set("largestNearCell", mesh_.largestNearCell());
    program.set("layers", textureLayers(frame));
    program.set("deepColor", preset.water.color.linear());
    program.set("glowColor", preset.water.glow.linear());
    program.set("foamLevels", glm::vec2(preset.foam.start, preset.foam.full));
    program.set("foamAmounts", glm::vec3(preset.foam.opacity, preset.foam.trails, preset.foam.streaks));
    program.set("streakAngles", glm::vec2(frame.clock.angle(0.8), frame.clock.angle(-0.5)));
    setMarks(program, frame, Frustum(scene.viewProjection));
    return program;
}

}  // namespace storm
