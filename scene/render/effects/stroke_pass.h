#pragma once

#include <glm/mat4x4.hpp>
#include <string_view>

#include "scene/render/effects/stroke_batch.h"
#include "scene/render/effects/strokes.h"
#include "scene/render/gl/program.h"
#include "scene/render/pass_context.h"
#include "scene/render/sky/cloud_textures.h"

namespace storm {

/// Draws everything that is a thin line.
class StrokePass {
public:
    void startPrograms();
    /// Lightning, the trails and sparks of projectiles, the rigging, and drops of water. `rigging` may be null.
    void draw(const PassContext& context, const CloudTextures& clouds, const StrokeBatch* rigging);
    /// The rigging alone, if there is any.
    void drawRigging(const PassContext& context, const StrokeBatch* rigging, const glm::mat4& viewProjection);
    /// The map's grid and the reticle, which the waves must not hide.
    void drawOverlay(const PassContext& context, const CloudTextures& clouds);

private:
    /// Draws `strokes_`, and empties it.
    void flush(const PassContext& context, const CloudTextures& clouds, std::string_view macro = {});

    gl::Program program_{"effects/stroke.vert", "effects/stroke.frag"};
    Strokes strokes_;
    StrokeBatch batch_;
};

}  // namespace storm
