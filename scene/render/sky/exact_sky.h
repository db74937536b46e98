#pragma once

#include "scene/render/pass_context.h"
#include "scene/render/sky/cloud_pass.h"
#include "scene/render/sky/cloud_textures.h"
#include "scene/render/sky/cloud_volume.h"

namespace storm {

/// The sky of exactly one frame, for exports and for a paused window. It keeps the cloud volume and the sky map for as
/// long as their inputs stay the same, such as over the samples and the tiles of a picture.
class ExactSky {
public:
    ExactSky(CloudBaker& baker, CloudPass& pass) : baker_(baker), pass_(pass) {}

    /// Does about this fraction of the work on those two, and returns whether they are finished.
    bool prepare(const PassContext& context, double fraction = 1);
    /// Draws the sky that one slice of the picture sees. `prepare` must have finished.
    SkyTextures draw(const PassContext& slice);

private:
    CloudBaker& baker_;
    CloudPass& pass_;
    CloudVolume volume_;
    SkyImage map_;
    SkyImage view_;
};

}  // namespace storm
