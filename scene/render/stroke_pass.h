#pragma once

#include "scene/model/ship_model.h"
#include "scene/model/strokes.h"
#include "scene/render/painter.h"
#include "scene/render/program.h"

namespace storm {

/// Everything that is a thin line: rigging, lightning, the trails of bolts, sparks and the reticle.
class StrokePass {
public:
    explicit StrokePass(const ShipModel& ship);

    void draw(Painter& painter, const Frame& frame);
    /// Shows through the waves, so that it is never lost.
    void drawReticle(Painter& painter, const Frame& frame);

private:
    struct Batch {
        Batch();
        void upload(std::span<const Stroke> strokes);

        gl::VertexArray vertexArray;
        gl::Buffer buffer;
        /// Each stroke four times, once for each corner of its quad.
        std::vector<Stroke> corners;
    };

    void drawLoose(Painter& painter);

    gl::Program riggingProgram_{"stroke.vert", "stroke.frag", "RIGGING"};
    gl::Program looseProgram_{"stroke.vert", "stroke.frag"};
    Batch rigging_;
    Batch loose_;
    Strokes strokes_;
};

}  // namespace storm
