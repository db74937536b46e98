#pragma once

#include "scene/render/objects/ship_meshes.h"
#include "scene/render/sky/cloud_volume.h"

namespace storm {

/// Everything that is a thin line: rigging, lightning, drops, the trails of bolts, sparks and the reticle.
class StrokePass {
public:
    void draw(const Take& take, const ShipMeshes& ship) {
        strokeLightning(strokes_, take.frame);
        paint(take, "LIGHTNING");
        strokeVolley(strokes_, take.frame);
        paint(take);
        drawRigging(take, ship, take.scene.viewProjection);
        strokeDrops(strokes_, take.frame, take.scene.pixelAngle);
        paint(take, "WATER");
    }

    void drawRigging(const Take& take, const ShipMeshes& ship, const glm::mat4& projection) {
        program_.use("RIGGING").set("projection", projection);
        if (take.preset.ship.visible && take.preset.ship.rigging) ship.ropes().draw(take.painter);
    }

    void drawReticle(const Take& take) {
        strokeGrid(strokes_, take.frame);
        strokeReticle(strokes_, take.frame);
        paint(take);
    }

private:
    /// Even with no strokes, so that the first bolt does not wait for its shader.
    void paint(const Take& take, std::string_view kind = {}) {
        program_.use(kind).set("projection", take.scene.viewProjection);
        take.clouds.bind(program_);
        loose_.upload(strokes_).draw(take.painter);
        strokes_.clear();
    }

    gl::Program program_{"effects/stroke.vert", "effects/stroke.frag"};
    StrokeBatch loose_;
    Strokes strokes_;
};

}  // namespace storm
