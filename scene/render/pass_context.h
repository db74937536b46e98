#pragma once

#include "scene/render/frustum.h"
#include "scene/render/gl/draw_stats.h"
#include "scene/render/gl/program.h"
#include "scene/render/gl/render_target.h"
#include "scene/render/uniforms.h"

namespace storm {

class CloudVolume;

/// What every pass of one sample is given.
struct PassContext {
    DrawStats& stats;
    const Frame& frame;
    const SceneBlock& scene;
    const RenderSettings& target;
    const CloudVolume& clouds;
    const Preset& preset = *frame.preset;
    const QualitySettings& quality = target.quality;
    Frustum frustum{scene.viewProjection};
    /// The macro for the shaders that can work at either stage.
    const char* shading = quality.shadesEachPixel ? "SHADES_EACH_PIXEL" : "";
};

}  // namespace storm
