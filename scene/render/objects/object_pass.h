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
class ObjectPass {
public:
    explicit ObjectPass(const Assets& assets) : patterns_(assets.materials.get()), ship_(assets) {
        comparing_.set(GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    }

    /// Her depth as the sun sees it.
    void drawShadow(const PassContext& context) {
        const bool isLarge = pixelsPerMetreAt(context.frame.vessel->centre, context.scene) > 40;
        shadow_.clear(glm::ivec2(std::max(context.quality.shadowSide, isLarge ? 1024 : 0)));
        castShip(context, depthOnly_.use("SHADES_EACH_PIXEL"), context.scene.shadowProjection);
    }

    /// The picture of her that the sea mirrors. Smooth water shows her rigging too.
    void drawReflection(const PassContext& context, StrokePass& strokes) {
        const float r = context.frame.vessel->reflectionRadius;
        const glm::vec3 middle = {0, context.frame.vessel->reflectionHeight, 0};
        const glm::mat4 projection =
            glm::ortho(-r, r, -r, r, -r, r) * glm::lookAt(middle, middle + context.scene.shipward, {0, 1, 0});
        const bool isGlassy = mirrorSharpness(context.scene) > 2;
        // Smooth water gets about two texels for a pixel, which smooths her edges.
        const auto rough = static_cast<float>(context.quality.mirrorSide);
        const float wanted =
            glm::clamp(4 * r * pixelsPerMetreAt(context.frame.vessel->centre, context.scene), rough, 6 * rough);
        mirror_.clear(glm::ivec2(isGlassy ? 1 << std::lround(std::log2(wanted)) : context.quality.mirrorSide));
        castShip(context, light(context), projection);
        gl::beginDrawing(gl::Drawing::Overlaid);
        paintHalo(context.stats, projection, {0.11F, 0.25F}, 0.1);
        gl::beginDrawing(gl::Drawing::Blended);
        if (isGlassy) strokes.drawRigging(context, ship_, projection);
        // Ripples squeeze her image, which would break up into specks.
        if (context.quality.filtersFinely) mirror_.makeMipmaps();
    }

    void draw(const PassContext& context) {
        const Frame& frame = context.frame;
        const Ship& ship = context.preset.ship;
        const bool isFar = isSmall(context.frame.vessel->pivot, context);
        setSails(context, light(context), context.scene.viewProjection);
        if (ship.visible) {
            ship_.draw(context.stats, isFar ? ShipMeshes::Plain : ShipMeshes::Detailed);
            drawPosed(context, wheel_, poseWheel(frame));
            lit_.set("flutterAngles", frame.phases.flagFlutter);
            lit_.set("flutter", 0.1 + windPressure(context.preset));
            if (ship.rigging) drawPosed(context, flag_, poseFlag(frame));
        }
        for (const Projectile& bolt : frame.projectiles.inFlight)
            drawPosed(context, bolt_, poseProjectile(bolt, frame.clock.time));
        setSails(context, light(context, "SKINNED"), context.scene.viewProjection);
        if (ship.visible && (ship.crew || frame.camera.view == CameraView::Bow))
            drawPosed(context, crossbow_.seen(isFar), poseCrossbow(frame));
        if (ship.visible && ship.crew) {
            drawPosed(context, archer_.seen(isFar), poseArcher(frame));
            drawPosed(context, helmsman_.seen(isFar), poseHelmsman(frame));
        }
        drawCreatures(context);
    }

    /// The lit air around the lantern.
    void drawHalo(const PassContext& context) {
        constexpr float radius = 4.5F;
        const SceneBlock& scene = context.scene;
        const glm::vec2 window = glm::vec2(scene.window.z, scene.window.w) - glm::vec2(scene.window);
        // It fades before the eye is inside it.
        const double apart = glm::smoothstep(4.0F, 12.0F, distance(scene.eye, scene.lanternPosition));
        const double scattering = 0.002 + 0.004 * scene.rainfall + std::min(0.6 * scene.fogDensity, 0.012);
        // It is drawn without a depth test, so the waves must be asked.
        const double visibility = glowVisibility(context.frame.sea, scene.eye, scene.lanternPosition);
        paintHalo(context.stats, scene.viewProjection, 2 * radius / window / std::max(scene.orthoDistance, 1.0F),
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

    static bool isSmall(glm::vec3 centre, const PassContext& context) {
        return !context.quality.usesFineMeshes && pixelsPerMetreAt(centre, context.scene) < 36;
    }

    static void setSails(const PassContext& context, const gl::Program& program, const glm::mat4& projection) {
        const double strain = windPressure(context.preset) * (1 + 0.6 * context.frame.phases.gust);
        program.set("projection", projection);
        program.set("bones", context.scene.shipToWorld);
        program.set("canvasColor", context.preset.ship.sails.linear());
        program.set("flutterAngles", context.frame.phases.sailFlutter);
        program.set("flutter", 0.25 + strain + 3.5 * sailTrimOf(context.preset).flogging);
    }

    const gl::Program& light(const PassContext& context, std::string_view posing = {}) {
        lit_.use(context.shading, posing).set("wetness", wetnessOf(context.preset));
        lit_.set("deckWash", deckWash(context.frame));
        lit_.set("keepsNaN", context.target.keepsNaN ? 1 : 0);
        lit_.set("wetLine", wetLine(context.frame));
        lit_.set("runoff", context.frame.phases.runoff);
        if (context.quality.shadesEachPixel) ship_.bindOcclusion(lit_);
        bindShadow(lit_);
        context.clouds.bind(lit_);
        patterns_.bind(lit_, "patterns", context.quality);
        return lit_;
    }

    void castShip(const PassContext& context, const gl::Program& program, const glm::mat4& projection) const {
        setSails(context, program, projection);
        if (context.preset.ship.visible)
            ship_.draw(context.stats, context.quality.usesFineMeshes ? ShipMeshes::Plain : ShipMeshes::Outline);
    }

    void drawPosed(const PassContext& context, const MeshBuffers& mesh, const auto& bones) const {
        lit_.set("bones", bones);
        mesh.draw(context.stats);
    }

    void drawCreatures(const PassContext& context) const {
        const auto isSeen = [&](glm::vec3 centre) { return context.frustum.meets(centre, glm::vec3(3.5F)); };
        lit_.set("wetness", 1.0);
        lit_.set("deckWash", glm::vec4(0));
        for (const Shark& shark : context.frame.wildlife.sharks) {
            if (isSeen(shark.position))
                drawPosed(context, shark_.seen(isSmall(shark.position, context)), poseShark(shark));
        }
        if (const auto& serpent = context.frame.wildlife.serpent;
            serpent && std::ranges::any_of(serpent->segments, isSeen))
            drawPosed(context, serpent_.seen(isSmall(serpent->segments[0], context)), poseSerpent(*serpent));
    }

    void paintHalo(DrawStats& stats, const glm::mat4& projection, glm::vec2 extent, double strength) {
        halo_.use().set("projection", projection);
        halo_.set("extent", extent);
        halo_.set("strength", strength);
        stats.drawLoose(2, GL_TRIANGLE_STRIP);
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
    TextureArray patterns_;
    gl::RenderTarget shadow_{GL_NONE, GL_DEPTH_COMPONENT16};
    gl::Sampler comparing_{GL_LINEAR};
    gl::RenderTarget mirror_{GL_RGBA16F, GL_DEPTH_COMPONENT16};
    MeshBuffers flag_{buildFlag()};
    MeshBuffers wheel_{buildWheel()};
    MeshBuffers bolt_{buildProjectile()};
    Figure crossbow_{buildCrossbow};
    Figure archer_{std::bind_front(buildSailor, CrewRole::Archer)};
    Figure helmsman_{std::bind_front(buildSailor, CrewRole::Helmsman)};
    Figure shark_{buildShark};
    Figure serpent_{buildSerpent};
    /// Last, since it waits for her model.
    ShipMeshes ship_;
};

}  // namespace storm
