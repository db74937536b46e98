#pragma once

#include <functional>

#include "scene/assets/mesh.h"
#include "scene/render/frustum.h"
#include "scene/render/gl/geometry.h"
#include "scene/render/objects/scene_object.h"
#include "scene/sim/frame.h"

namespace storm {

/// Holds the meshes of the crew, the crossbow, its projectiles and the creatures, and adds them to each frame's list of
/// objects. None of them casts a shadow or is reflected.
class FigureSource {
public:
    FigureSource();

    /// Creatures outside the frustum are left out.
    void addObjects(ObjectList& list, const Frame& frame, const ObjectMaterial& material, const Frustum& frustum) const;

private:
    /// A skinned mesh at two levels of detail.
    struct Figure {
        explicit Figure(const std::function<Mesh(bool isCoarse)>& build);
        [[nodiscard]] LodMesh lods() const { return {.low = &low, .high = &high}; }

        MeshBuffers low;
        MeshBuffers high;
    };

    void addProjectiles(ObjectList& list, const Frame& frame, const ObjectMaterial& material) const;
    void addCrew(ObjectList& list, const Frame& frame, const ObjectMaterial& material, const Frustum& frustum) const;
    void addCreatures(ObjectList& list, const Frame& frame, ObjectMaterial material, const Frustum& frustum) const;

    MeshBuffers projectile_;
    Figure crossbow_;
    Figure archer_;
    Figure helmsman_;
    Figure shark_;
    Figure serpent_;
};

}  // namespace storm
