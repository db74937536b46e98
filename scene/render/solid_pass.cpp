#include "scene/render/solid_pass.h"

#include "scene/model/frustum.h"
#include "scene/params/motion.h"

namespace storm {
namespace {

float pixelsPerMetreAt(glm::vec3 position, const SceneBlock& scene) {
    return 1 / (std::max(distance(scene.eye, position), 1.0F) * scene.pixelAngle);
}

/// Whether no more than its fins show, from snout to tail.
bool isUnder(const Shark& shark, const Sea& sea) {
    const glm::dvec3 ahead = 1.7 * normalize(shark.velocity);
    return std::max({shark.clearance, sea.clearance(shark.position + ahead), sea.clearance(shark.position - ahead)}) <
           -0.3;
}

void begin(gl::Program& program, const Frame& frame, const glm::mat4& projection) {
    const double pressure = windPressure(*frame.preset);
    program.use();
    program.set("projection", projection);
    program.set("flutter", glm::vec4(frame.clock.angle(4.3), frame.clock.angle(7.1), 0.25 + pressure,
                                     sailFullness(*frame.preset)));
    program.set("canvasColor", frame.preset->ship.sails.linear());
}

void drawPosed(Painter& painter, const gl::Program& program, const MeshBuffers& mesh,
               std::span<const glm::mat4> bones) {
    program.set("bones", bones);
    painter.drawSheetsAndShells(mesh);
    painter.drawClosedShapes(mesh);
}

}  // namespace

SolidPass::SolidPass(const Assets& assets)
    : patterns_(assets.materials), ship_(assets.ship.get().mesh), outline_(assets.ship.get().outline) {
    // Outside the map there is no shadow.
    gl::configure(shadow_.texture(), GL_LINEAR, GL_CLAMP_TO_BORDER);
    glTexParameterfv(GL_TEXTURE_2D, GL_TEXTURE_BORDER_COLOR, std::array<float, 4>{1, 1, 1, 1}.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
}

void SolidPass::drawShadow(Painter& painter, const Frame& frame, const SceneBlock& scene, Quality quality) {
    const int side = quality == Quality::High ? 2048 : pixelsPerMetreAt(shipCentre, scene) > 40 ? 1024 : 384;
    shadow_.begin(glm::ivec2(side), GL_DEPTH_COMPONENT16);
    gl::drawOpaque();
    glClear(GL_DEPTH_BUFFER_BIT);
    begin(depthOnly_, frame, scene.shadowProjection);
    drawShip(painter, frame, scene, depthOnly_, quality);
    gl::drawFlat();
}

void SolidPass::drawReflection(Painter& painter, const Frame& frame, const SceneBlock& scene, Quality quality) {
    const bool high = quality == Quality::High;
    // Only smooth water shows her image sharply. It then gets about two texels for a pixel, which smooths its edges.
    const float wanted = 4 * scene.mirrorRadius * pixelsPerMetreAt(shipCentre, scene);
    const int sharp = 1 << std::lround(std::log2(glm::clamp(wanted, 128.0F, high ? 2048.0F : 1024.0F)));
    const int scattered = high ? 384 : 160;
    mirror_.begin(glm::ivec2(isGlassy(scene) ? sharp : scattered), lightFormat(quality));
    gl::drawOpaque();
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    begin(silhouette_, frame, scene.mirrorProjection);
    drawShip(painter, frame, scene, silhouette_, quality);
    gl::drawBlended();
    paintHalo(painter, scene.mirrorProjection, {0.16F, 0.36F}, 0.1);
}

void SolidPass::draw(Painter& painter, const Frame& frame, const SceneBlock& scene, Quality quality) {
    const auto isFar = [&](glm::vec3 centre) {
        return quality == Quality::Standard && pixelsPerMetreAt(centre, scene) < 36;
    };
    gl::Program& rigid = rigid_[quality];
    gl::Program& skinned = skinned_[quality];
    for (gl::Program* program : {&plain_, &skinned, &rigid}) {
        begin(*program, frame, scene.viewProjection);
        program->set("shadowMap", shadow_.texture());
        patterns_.bind(*program, "patterns", quality, 0.4F);
    }
    rigid.use();
    for (const Bolt& bolt : frame.volley.bolts) {
        const glm::dvec3 position = bolt.positionAt(frame.clock.time);
        drawPosed(painter, rigid, bolt_,
                  std::array{heading(position, bolt.positionAt(frame.clock.time + 0.01) - position)});
    }
    if (frame.preset->ship.visible) {
        // Spars and rails are most of her triangles, and from afar they are too thin to show their grain.
        const float abreast = glm::clamp((scene.worldToShip * glm::vec4(scene.eye, 1)).x, -8.0F, 8.0F);
        gl::Program& forSpars = isFar(frame.ship.toWorld({abreast, 5, 0})) ? plain_ : rigid;
        rigid.set("bones", scene.shipToWorld);
        painter.drawSheetsAndShells(ship_);
        forSpars.use();
        forSpars.set("bones", scene.shipToWorld);
        painter.drawClosedShapes(ship_);
        drawFlag(painter, frame, scene, rigid);
    }

    const Frustum frustum(scene.viewProjection);
    const auto isSeen = [&](glm::vec3 centre) { return frustum.meets(centre, glm::vec3(3.5F)); };
    skinned.use();
    if (frame.preset->ship.visible)
        drawPosed(painter, skinned, isFar(frame.ship.toWorld(archerFeet)) ? farArcher_ : archer_, poseArcher(frame));
    for (const Shark& shark : frame.wildlife.sharks) {
        if (isSeen(shark.position))
            drawPosed(painter, skinned, isFar(shark.position) && isUnder(shark, frame.sea) ? farShark_ : shark_,
                      poseShark(shark));
    }
    if (const auto& serpent = frame.wildlife.serpent; serpent && std::ranges::any_of(serpent->segments, isSeen)) {
        drawPosed(painter, skinned, serpent_, poseSerpent(*serpent));
    }
}

void SolidPass::drawHalo(Painter& painter, const Frame& frame, const SceneBlock& scene) {
    constexpr float radius = 4.5F;
    const glm::vec2 window = glm::vec2(scene.window.z, scene.window.w) - glm::vec2(scene.window);
    // It stands in front of the stern, or the hull would cut it; and it fades before the eye is inside it.
    const double apart = glm::smoothstep(4.0F, 12.0F, distance(scene.eye, scene.lanternPosition));
    paintHalo(painter, scene.viewProjection, 2 * radius / window,
              apart * (0.002 + 0.004 * scene.rainfall + std::min(0.6 / frame.preset->fog.visibility * 3, 0.012)));
}

void SolidPass::drawShip(Painter& painter, const Frame& frame, const SceneBlock& scene, const gl::Program& program,
                         Quality quality) {
    if (frame.preset->ship.visible)
        drawPosed(painter, program, quality == Quality::High ? ship_ : outline_, std::array{scene.shipToWorld});
}

void SolidPass::drawFlag(Painter& painter, const Frame& frame, const SceneBlock& scene, gl::Program& program) {
    const auto pressure = static_cast<float>(windPressure(*frame.preset));
    // Shearing lets the fly droop in a calm while the hoist stays on the mast.
    glm::mat4 droop(1);
    droop[0] = {std::cos(1.35F * (1 - pressure)), -std::sin(1.35F * (1 - pressure)), 0, 0};
    const glm::mat4 flying = scene.shipToWorld * heading(flagHoist, {scene.downwindX, 0, scene.downwindZ}) * droop;
    program.use();
    program.set("flutter", glm::vec4(frame.clock.angle(12.5), frame.clock.angle(19.3), 0.1F + pressure, 1));
    drawPosed(painter, program, flag_, std::array{flying});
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
