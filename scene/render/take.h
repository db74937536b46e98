#pragma once

#include "scene/model/frustum.h"
#include "scene/render/canvas.h"
#include "scene/render/painter.h"
#include "scene/render/program.h"
#include "scene/render/uniforms.h"

namespace storm {

class CloudVolume;

/// What every pass of one sample is given.
struct Take {
    Painter& painter;
    const Frame& frame;
    const SceneBlock& scene;
    const Target& target;
    const CloudVolume& clouds;
    const Preset& preset = *frame.preset;
    const Detail& detail = target.detail;
    Frustum frustum{scene.viewProjection};
    /// The macro for the shaders that can work at either stage.
    const char* shading = detail.shadesEachPixel ? "SHADES_EACH_PIXEL" : "";
};

}  // namespace storm
