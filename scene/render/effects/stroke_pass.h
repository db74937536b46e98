#pragma once

#include "scene/render/objects/ship_meshes.h"
#include "scene/render/sky/cloud_volume.h"

namespace storm {

/// Everything that is a thin line: rigging, lightning, drops, the trails of bolts, sparks and the reticle.
class StrokePass {
public:
    void draw(const PassContext& context, const ShipMeshes& ship) {
        strokeLightning(strokes_, context.frame);
        paint(context, "LIGHTNING");
        strokeVolley(strokes_, context.frame);
        paint(context);
        drawRigging(context, ship, context.scene.viewProjection);
        strokeDrops(strokes_, context.frame, context.scene.pixelAngle);
        paint(context, "WATER");
    }

    void drawRigging(const PassContext& context, const ShipMeshes& ship, const glm::mat4& projection) {
        program_.use("RIGGING").set("projection", projection);
        if (context.preset.ship.visible && context.preset.ship.rigging) ship.ropes().draw(context.stats);
    }

    void drawReticle(const PassContext& context) {
        strokeGrid(strokes_, context.frame);
        strokeReticle(strokes_, context.frame);
        paint(context);
    }

private:
    /// Even with no strokes, so that the first bolt does not wait for its shader.
    void paint(const PassContext& context, std::string_view kind = {}) {
        program_.use(kind).set("projection", context.scene.viewProjection);
        context.clouds.bind(program_);
        loose_.upload(strokes_).draw(context.stats);
        strokes_.clear();
    }

    gl::Program program_{"effects/stroke.vert", "effects/stroke.frag"};
    StrokeBatch loose_;
    Strokes strokes_;
};

}  // namespace storm
