#pragma once

#include "scene/model/ship_model.h"
#include "scene/model/strokes.h"
#include "scene/render/program.h"
#include "scene/render/quad_batch.h"
#include "scene/render/uniforms.h"

namespace storm {

/// Everything that is a thin line: rigging, lightning, drops, the trails of bolts, sparks and the reticle.
class StrokePass {
public:
    /// Gives it the ship's ropes: those that stand, and those that work the sails.
    void reeve(std::span<const Rope> standing, std::span<const Rope> running);

    void draw(const Take& take);
    void drawRigging(const Take& take, const glm::mat4& projection);
    /// Shows through the waves, so that it is never lost.
    void drawReticle(const Take& take);

private:
    void drawLoose(Painter& painter, gl::Program& program);

    gl::Program riggingProgram_{"line/stroke.vert", "line/stroke.frag", "RIGGING"};
    gl::Program looseProgram_{"line/stroke.vert", "line/stroke.frag"};
    gl::Program lightningProgram_{"line/stroke.vert", "line/stroke.frag", "LIGHTNING"};
    gl::Program dropProgram_{"line/stroke.vert", "line/stroke.frag", "WATER"};
    QuadBatch<Stroke> rigging_{{3, 3, 1, 4}, 0};
    QuadBatch<Stroke> loose_{{3, 3, 1, 4}, Strokes::capacity};
    Strokes strokes_;
};

}  // namespace storm
