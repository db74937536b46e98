#pragma once

#include <glm/gtc/matrix_transform.hpp>

#include "scene/assets/figures/figures.h"
#include "scene/preset/drift.h"
#include "scene/render/effects/sight_line.h"
#include "scene/render/effects/splashes.h"
#include "scene/render/effects/stroke_pass.h"
#include "scene/render/gl/texture_array.h"

namespace storm {

/// The ship, her crew, their bolts and the creatures.
class SolidPass {
public:
    explicit SolidPass(const Assets& assets) : patterns_(assets.materials.get()), ship_(assets) {
        comparing_.set(GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    }

    /// Her depth as the sun sees it.
    void drawShadow(const Take& take) {
        const bool isLarge = pixelsPerMetreAt(take.frame.vessel->centre, take.scene) > 40;
        shadow_.clear(glm::ivec2(std::max(take.detail.shadowSide, isLarge ? 1024 : 0)));
        castShip(take, depthOnly_.use("SHADES_EACH_PIXEL"), take.scene.shadowProjection);
    }

    /// The picture of her that the sea mirrors. Smooth water shows her rigging too.
    void drawReflection(const Take& take, StrokePass& strokes) {
        const float r = take.frame.vessel->reflectionRadius;
        const glm::vec3 middle = {0, take.frame.vessel->reflectionHeight, 0};
        const glm::mat4 projection =
            glm::ortho(-r, r, -r, r, -r, r) * glm::lookAt(middle, middle + take.scene.shipward, {0, 1, 0});
        const bool isGlassy = mirrorSharpness(take.scene) > 2;
        // Smooth water gets about two texels for a pixel, which smooths her edges.
        const auto rough = static_cast<float>(take.detail.mirrorSide);
        const float wanted =
            glm::clamp(4 * r * pixelsPerMetreAt(take.frame.vessel->centre, take.scene), rough, 6 * rough);
        mirror_.clear(glm::ivec2(isGlassy ? 1 << std::lround(std::log2(wanted)) : take.detail.mirrorSide));
        castShip(take, light(take), projection);
        gl::beginDrawing(gl::Drawing::Overlaid);
        paintHalo(take.painter, projection, {0.11F, 0.25F}, 0.1);
        gl::beginDrawing(gl::Drawing::Blended);
        if (isGlassy) strokes.drawRigging(take, ship_, projection);
        // Ripples squeeze her image, which would break up into specks.
        if (take.detail.filtersFinely) mirror_.makeMipmaps();
    }

    void draw(const Take& take) {
        const Frame& frame = take.frame;
        const Ship& ship = take.preset.ship;
        const bool isFar = isSmall(take.frame.vessel->pivot, take);
        setSails(take, light(take), take.scene.viewProjection);
        if (ship.visible) {
            ship_.draw(take.painter, isFar ? ShipMeshes::Plain : ShipMeshes::Detailed);
            drawPosed(take, wheel_, poseWheel(frame));
            lit_.set("flutterAngles", frame.phases.flagFlutter);
            lit_.set("flutter", 0.1 + windPressure(take.preset));
            if (ship.rigging) drawPosed(take, flag_, poseFlag(frame));
        }
        for (const Bolt& bolt : frame.volley.bolts) drawPosed(take, bolt_, poseBolt(bolt, frame.clock.time));
        setSails(take, light(take, "SKINNED"), take.scene.viewProjection);
        if (ship.visible && (ship.crew || frame.camera.view == CameraView::Bow))
            drawPosed(take, crossbow_.seen(isFar), poseCrossbow(frame));
        if (ship.visible && ship.crew) {
            drawPosed(take, archer_.seen(isFar), poseArcher(frame));
            drawPosed(take, helmsman_.seen(isFar), poseHelmsman(frame));
        }
        drawCreatures(take);
    }

    /// The lit air around the lantern.
    void drawHalo(const Take& take) {
        constexpr float radius = 4.5F;
        const SceneBlock& scene = take.scene;
        const glm::vec2 window = glm::vec2(scene.window.z, scene.window.w) - glm::vec2(scene.window);
        // It fades before the eye is inside it.
        const double apart = glm::smoothstep(4.0F, 12.0F, distance(scene.eye, scene.lanternPosition));
        const double scattering = 0.002 + 0.004 * scene.rainfall + std::min(0.6 * scene.fogDensity, 0.012);
        // It is drawn without a depth test, so the waves must be asked.
        const double visibility = glowVisibility(take.frame.sea, scene.eye, scene.lanternPosition);
        paintHalo(take.painter, scene.viewProjection, 2 * radius / window / std::max(scene.flatAt, 1.0F),
                  apart * visibility * scattering);
    }

    /// For `lib/shadow.glsl`.
    void bindShadow(gl::Program& program) const {
        program.set("shadowMap", shadow_.texture(), comparing_);
        program.set("shadowTexel", 1.0 / shadow_.size().x);
    }

    [[nodiscard]] ShipMeshes& ship() { return ship_; }
    [[nodiscard]] const gl::Texture& mirror() const { return mirror_.texture(); }

private:
    static float pixelsPerMetreAt(glm::vec3 position, const SceneBlock& scene) {
        return 1 / (std::max(distance(scene.eye, position), 1.0F) * scene.pixelAngle);
    }

    static bool isSmall(glm::vec3 centre, const Take& take) {
        return !take.detail.usesFineMeshes && pixelsPerMetreAt(centre, take.scene) < 36;
    }

    static void setSails(const Take& take, const gl::Program& program, const glm::mat4& projection) {
        const double strain = windPressure(take.preset) * (1 + 0.6 * take.frame.phases.gust);
        program.set("projection", projection);
        program.set("bones", take.scene.shipToWorld);
        program.set("canvasColor", take.preset.ship.sails.linear());
        program.set("flutterAngles", take.frame.phases.sailFlutter);
        program.set("flutter", 0.25 + strain + 3.5 * trimOf(take.preset).flogging);
    }

    const gl::Program& light(const Take& take, std::string_view posing = {}) {
        lit_.use(take.shading, posing).set("wetness", wetnessOf(take.preset));
        lit_.set("deckWash", deckWash(take.frame));
        lit_.set("keepsNaN", take.target.keepsNaN ? 1 : 0);
        lit_.set("wetLine", wetLine(take.frame));
        lit_.set("runoff", take.frame.phases.runoff);
        if (take.detail.shadesEachPixel) ship_.bindOcclusion(lit_);
        bindShadow(lit_);
        take.clouds.bind(lit_);
        patterns_.bind(lit_, "patterns", take.detail);
        return lit_;
    }

    void castShip(const Take& take, const gl::Program& program, const glm::mat4& projection) const {
        setSails(take, program, projection);
        if (take.preset.ship.visible)
            ship_.draw(take.painter, take.detail.usesFineMeshes ? ShipMeshes::Plain : ShipMeshes::Outline);
    }

    void drawPosed(const Take& take, const MeshBuffers& mesh, const auto& bones) const {
        lit_.set("bones", bones);
        mesh.draw(take.painter);
    }

    void drawCreatures(const Take& take) const {
        const auto isSeen = [&](glm::vec3 centre) { return take.frustum.meets(centre, glm::vec3(3.5F)); };
        lit_.set("wetness", 1.0);
        lit_.set("deckWash", glm::vec4(0));
        for (const Shark& shark : take.frame.wildlife.sharks) {
            if (isSeen(shark.position)) drawPosed(take, shark_.seen(isSmall(shark.position, take)), poseShark(shark));
        }
        if (const auto& serpent = take.frame.wildlife.serpent;
            serpent && std::ranges::any_of(serpent->segments, isSeen))
            drawPosed(take, serpent_.seen(isSmall(serpent->segments[0], take)), poseSerpent(*serpent));
    }

    void paintHalo(Painter& painter, const glm::mat4& projection, glm::vec2 extent, double strength) {
        halo_.use().set("projection", projection);
        halo_.set("extent", extent);
        halo_.set("strength", strength);
        painter.drawLoose(2, GL_TRIANGLE_STRIP);
    }

    /// A mesh for when it is large in the picture, and one for when it is small.
    struct Figure {
        explicit Figure(const std::function<Mesh(bool)>& build) : fine(build(false)), coarse(build(true)) {}
        [[nodiscard]] const MeshBuffers& seen(bool isSmall) const { return isSmall ? coarse : fine; }
        MeshBuffers fine;
        MeshBuffers coarse;
    };

    gl::Program lit_{"objects/object.vert", "objects/object.frag"};
    gl::Program depthOnly_{"objects/object.vert", "lib/nothing.frag"};
    gl::Program halo_{"objects/halo.vert", "objects/halo.frag"};
    Tiling patterns_;
    gl::Canvas shadow_{GL_NONE, GL_DEPTH_COMPONENT16};
    gl::Sampler comparing_{GL_LINEAR};
    gl::Canvas mirror_{GL_RGBA16F, GL_DEPTH_COMPONENT16};
    MeshBuffers flag_{buildFlag()};
    MeshBuffers wheel_{buildWheel()};
    MeshBuffers bolt_{buildBolt()};
    Figure crossbow_{buildCrossbow};
    Figure archer_{std::bind_front(buildSailor, Rating::Archer)};
    Figure helmsman_{std::bind_front(buildSailor, Rating::Helmsman)};
    Figure shark_{buildShark};
    Figure serpent_{buildSerpent};
    /// Last, since it waits for her model.
    ShipMeshes ship_;
};

}  // namespace storm
