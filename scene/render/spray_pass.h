#pragma once

#include "scene/render/painter.h"
#include "scene/render/program.h"
#include "scene/sim/frame.h"

namespace storm {

/// Water in the air: spindrift, splashes and rain. The shaders place every particle from the time alone.
class SprayPass {
public:
    void draw(Painter& painter, const Frame& frame);

private:
    void drawSpindrift(Painter& painter, const Frame& frame);
    void drawSplashes(Painter& painter, const Frame& frame);
    void drawRain(Painter& painter, const Frame& frame);

    gl::Program spindrift_{"spindrift.vert", "spray.frag"};
    gl::Program splashes_{"splash.vert", "spray.frag"};
    gl::Program rain_{"rain.vert", "stroke.frag"};
    gl::Texture sprite_ = uploadImage(sprayTexture());
};

}  // namespace storm
