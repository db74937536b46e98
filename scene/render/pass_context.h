#pragma once

#include <string_view>

#include "scene/preset/preset.h"
#include "scene/render/frustum.h"
#include "scene/render/gl/draw_submitter.h"
#include "scene/render/quality.h"
#include "scene/render/render_settings.h"
#include "scene/render/uniforms.h"
#include "scene/sim/frame.h"

namespace storm {

/// What every pass of the scene is given. What one pass makes for another is a separate argument.
struct PassContext {
    DrawSubmitter& submitter;
    const Frame& frame;
    /// The uniform block, which is already uploaded.
    const SceneBlock& scene;
    /// The band of the picture that is being drawn.
    const RenderSettings& settings;

    const Preset& preset = *frame.preset;
    const QualitySettings& quality = settings.quality;
    Frustum frustum{scene.viewProjection};
};

}  // namespace storm
