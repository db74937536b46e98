#include "scene/render/solid_pass.h"

#include "scene/model/frustum.h"
#include "scene/model/splashes.h"
#include "scene/params/motion.h"
#include "scene/render/cloud_volume.h"

namespace storm {
namespace {

float pixelsPerMetreAt(glm::vec3 position, const SceneBlock& scene) {
    return 1 / (std::max(distance(scene.eye, position), 1.0F) * scene.pixelAngle);
}

bool isSmall(glm::vec3 centre, const Take& take) {
    return !take.target.detail.usesFineMeshes && pixelsPerMetreAt(centre, take.scene) < 36;
}

void fly(const gl::Program& program, glm::vec2 angles, double flutter) {
    program.set("flutterAngles", angles);
    program.set("flutter", flutter);
}

void setSails(const gl::Program& program, const Frame& frame, const glm::mat4& projection) {
    program.set("projection", projection);
    program.set("canvasColor", frame.preset->ship.sails.linear());
    fly(program, frame.phases.sailFlutter,
        0.25 + windPressure(*frame.preset) * (1 + 0.6 * frame.phases.gust) + 3.5 * trimOf(*frame.preset).flogging);
}

void drawPosed(const Take& take, const gl::Program& program, const MeshBuffers& mesh,
               std::span<const glm::mat4> bones) {
    program.set("bones", bones);
    take.painter.drawMesh(mesh);
}

}  // namespace

SolidPass::SolidPass(const Assets& assets) : patterns_(assets.materials.get()), ship_(assets) {}

void SolidPass::trim(const Take& take, StrokePass& strokes) {
    if (ship_.trim(trimOf(*take.frame.preset))) strokes.reeve(ship_.standingRopes(), ship_.runningRopes());
}

void SolidPass::drawShadow(const Take& take) {
    const bool isLarge = pixelsPerMetreAt(plan::centre, take.scene) > 40;
    shadow_.depth.begin(glm::ivec2(std::max(take.target.detail.shadowSide, isLarge ? 1024 : 0)));
    gl::drawOpaque();
    glClear(GL_DEPTH_BUFFER_BIT);
    setSails(depthOnly_.use(), take.frame, take.scene.shadowProjection);
    castShip(take, depthOnly_);
    gl::drawFlat();
}

void SolidPass::drawReflection(const Take& take, StrokePass& strokes) {
    const SceneBlock& scene = take.scene;
    const bool isGlassy = mirrorSharpness(scene) > 2;
    // Smooth water gets about two texels for a pixel, which smooths her edges.
    const auto rough = static_cast<float>(take.target.detail.mirrorSide);
    const float wanted = glm::clamp(4 * hull::MIRROR_RADIUS * pixelsPerMetreAt(plan::centre, scene), rough, 6 * rough);
    mirror_.begin(glm::ivec2(isGlassy ? 1 << std::lround(std::log2(wanted)) : take.target.detail.mirrorSide));
    gl::drawOpaque();
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    castShip(take, light(rigid_, take, scene.mirrorProjection));
    gl::drawBlended();
    paintHalo(take.painter, scene.mirrorProjection, {0.11F, 0.25F}, 0.1);
    if (isGlassy) strokes.drawRigging(take, scene.mirrorProjection);
    gl::drawFlat();
    if (!take.target.detail.filtersFinely) return;
    // Ripples squeeze her image, which would break up into specks.
    glBindTexture(GL_TEXTURE_2D, mirror_.texture().name());
    glGenerateMipmap(GL_TEXTURE_2D);
}

void SolidPass::draw(const Take& take) {
    const Frame& frame = take.frame;
    const gl::Program& rigid = light(rigid_, take, take.scene.viewProjection);
    for (const Bolt& bolt : frame.volley.bolts) {
        const glm::dvec3 position = bolt.positionAt(frame.clock.time);
        drawPosed(take, rigid, bolt_,
                  std::array{heading(position, bolt.positionAt(frame.clock.time + 0.01) - position)});
    }
    if (frame.preset->ship.visible) {
        drawPosed(take, rigid, wheel_, std::array{poseWheel(frame)});
        rigid.set("bones", take.scene.shipToWorld);
        ship_.draw(take.painter, isSmall(plan::pivot, take) ? ShipMeshes::Level::Plain : ShipMeshes::Level::Detailed);
        if (frame.preset->ship.rigging) drawFlag(take, rigid);
    }
    const gl::Program& skinned = light(skinned_, take, take.scene.viewProjection);
    drawCrew(take, skinned);
    drawCreatures(take, skinned);
}

void SolidPass::drawHalo(const Take& take) {
    constexpr float radius = 4.5F;
    const SceneBlock& scene = take.scene;
    const glm::vec2 window = glm::vec2(scene.window.z, scene.window.w) - glm::vec2(scene.window);
    // It stands in front of the stern, or the hull would cut it; and it fades before the eye is inside it.
    const double apart = glm::smoothstep(4.0F, 12.0F, distance(scene.eye, scene.lanternPosition));
    const double scattering = 0.002 + 0.004 * scene.rainfall + std::min(0.6 * scene.fogDensity, 0.012);
    paintHalo(take.painter, scene.viewProjection, 2 * radius / window / std::max(scene.flatAt, 1.0F),
              apart * scattering);
}

gl::Program& SolidPass::light(gl::SwitchedProgram& program, const Take& take, const glm::mat4& projection) {
    gl::Program& lit = program.use(take.target.detail.shadesEachPixel);
    setSails(lit, take.frame, projection);
    lit.set("wetness", wetnessOf(*take.frame.preset));
    lit.set("deckWash", deckWash(take.frame));
    lit.set("wetLine", wetLine(take.frame));
    lit.set("runoff", take.frame.phases.runoff);
    if (take.target.detail.shadesEachPixel) ship_.bindOcclusion(lit);
    shadow_.bind(lit);
    take.clouds.bind(lit);
    patterns_.bind(lit, "patterns", take.target.detail);
    return lit;
}

void SolidPass::castShip(const Take& take, const gl::Program& program) {
    if (!take.frame.preset->ship.visible) return;
    program.set("bones", take.scene.shipToWorld);
    ship_.draw(take.painter, take.target.detail.usesFineMeshes ? ShipMeshes::Level::Plain : ShipMeshes::Level::Outline);
}

void SolidPass::drawFlag(const Take& take, const gl::Program& program) {
    const SceneBlock& scene = take.scene;
    const auto pressure = static_cast<float>(windPressure(*take.frame.preset));
    const glm::vec2 upwind = towardBearing(take.frame.preset->wind.direction);
    // Shearing lets the fly droop in a calm while the hoist stays on the mast.
    glm::mat4 droop(1);
    droop[0] = {std::cos(1.35F * (1 - pressure)), -std::sin(1.35F * (1 - pressure)), 0, 0};
    fly(program, take.frame.phases.flagFlutter, 0.1 + pressure);
    drawPosed(take, program, flag_,
              std::array{scene.shipToWorld * heading(plan::flagHoist, {-upwind.x, 0, -upwind.y}) * droop});
}

void SolidPass::drawCrew(const Take& take, const gl::Program& program) {
    const Frame& frame = take.frame;
    const Ship& ship = frame.preset->ship;
    const bool isFar = isSmall(plan::pivot, take);
    if (ship.visible && (ship.crew || frame.camera.view == CameraView::Bow))
        drawPosed(take, program, isFar ? crossbow_.coarse : crossbow_.fine, poseCrossbow(frame));
    if (!ship.visible || !ship.crew) return;
    drawPosed(take, program, isFar ? archer_.coarse : archer_.fine, poseArcher(frame));
    drawPosed(take, program, isFar ? helmsman_.coarse : helmsman_.fine, poseHelmsman(frame));
}

void SolidPass::drawCreatures(const Take& take, const gl::Program& program) {
    const Frame& frame = take.frame;
    const Frustum frustum(take.scene.viewProjection);
    const auto isSeen = [&](glm::vec3 centre) { return frustum.meets(centre, glm::vec3(3.5F)); };
    program.set("wetness", 1.0);
    program.set("deckWash", glm::vec4(0));
    for (const Shark& shark : frame.wildlife.sharks) {
        if (isSeen(shark.position))
            drawPosed(take, program, isSmall(shark.position, take) ? shark_.coarse : shark_.fine, poseShark(shark));
    }
    if (const auto& serpent = frame.wildlife.serpent; serpent && std::ranges::any_of(serpent->segments, isSeen))
        drawPosed(take, program, isSmall(serpent->segments[0], take) ? serpent_.coarse : serpent_.fine,
                  poseSerpent(*serpent));
}

void SolidPass::paintHalo(Painter& painter, const glm::mat4& projection, glm::vec2 extent, double strength) {
    halo_.use();
    halo_.set("projection", projection);
    halo_.set("extent", extent);
    halo_.set("strength", strength);
    glDisable(GL_DEPTH_TEST);
    painter.drawQuads(1);
    glEnable(GL_DEPTH_TEST);
}

}  // namespace storm
