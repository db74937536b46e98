#pragma once

#include <future>
#include <optional>

#include "scene/assets/assets.h"
#include "scene/assets/ship/ship_model.h"
#include "scene/render/effects/stroke_batch.h"
#include "scene/render/gl/geometry.h"
#include "scene/render/gl/gl.h"
#include "scene/render/gl/recent_cache.h"
#include "scene/render/objects/scene_object.h"
#include "scene/sim/frame.h"
#include "scene/sim/sail_trim.h"

namespace storm {

/// Holds the meshes of the built-in ship, and adds them to each frame's list of objects.
class ShipSource {
public:
    /// Waits until the ship's model is built.
    explicit ShipSource(const Assets& assets);

    void addObjects(ObjectList& list, const Frame& frame, const ObjectMaterial& material);

    /// It is baked on the first call, which takes a while.
    OcclusionVolume ambientOcclusion();

private:
    /// The hull, the masts or the sails.
    struct Part {
        /// Drawn instead of the body.
        MeshBuffers outline;
        MeshBuffers body;
        /// Drawn as well as the body.
        MeshBuffers details;
    };

    /// What must be built again when the trim of the sails changes.
    struct TrimmedRig {
        Part sails;
        StrokeBatch ropes;
    };

    void buildRig(const SailTrim& trim, TrimmedRig& rig) const;

    MeshBuffers wheel_;
    MeshBuffers flag_;
    std::shared_future<ShipModel> model_;
    Part hull_;
    Part masts_;
    RecentCache<SailTrim, TrimmedRig> rigs_;
    std::shared_future<Occlusion> occlusion_;
    std::optional<gl::Texture> occlusionTexture_;
    gl::Sampler linear_{GL_LINEAR};
};

}  // namespace storm
