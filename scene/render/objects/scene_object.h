#pragma once

#include <array>
#include <glm/glm.hpp>
#include <vector>

#include "scene/assets/figures/figures.h"
#include "scene/render/effects/stroke_batch.h"
#include "scene/render/gl/geometry.h"
#include "scene/render/gl/gl.h"
#include "scene/render/gl/program.h"
#include "scene/render/quality.h"
#include "scene/sim/frame.h"

// The list of objects that the shadow, reflection and main passes all draw.
namespace storm {

/// A mesh at each level of detail. Where one is null, the object is not drawn at that level.
struct LodMesh {
    const MeshBuffers* outline = nullptr;
    const MeshBuffers* low = nullptr;
    const MeshBuffers* high = nullptr;

    [[nodiscard]] const MeshBuffers* at(Lod lod) const;
};

/// Two waves that run through the vertices that are marked as cloth.
struct Flutter {
    double amplitude = 0;
    glm::vec2 phases = {};
};

/// What changes an object's look from frame to frame. The rest of its material is in its vertices.
struct ObjectMaterial {
    /// Multiplies the colour of canvas.
    glm::vec3 canvasColor = {};
    /// See `objects/wetness.glsl` for these.
    double wetness = 0;
    glm::vec4 deckWash = {};
    glm::vec3 wetLine = {};
    double runoff = 0;
};

struct SceneObject {
    LodMesh mesh;
    /// The main pass chooses the level of detail by the scale of the picture at this point.
    glm::vec3 lodPoint = {};
    /// From the mesh to the world. An object that is not skinned has one.
    Skeleton bones = {};
    bool isSkinned = false;
    Flutter flutter = {};
    ObjectMaterial material = {};
    bool castsShadow = false;
    bool isReflected = false;
    bool isCreature = false;
};

/// All that is solid in one frame. It points into the sources that filled it.
struct ObjectList {
    /// Those that hide the most come first.
    std::vector<SceneObject> objects;
    /// The ship's ropes, or null if they are not shown.
    const StrokeBatch* rigging = nullptr;
};

/// Baked ambient occlusion around the ship.
struct OcclusionVolume {
    gl::SampledTexture texture;
    /// Its lowest and its highest corner, in the ship's space.
    std::array<glm::vec3, 2> bounds = {};
};

/// The bones of an object that is not skinned.
Skeleton rigidPose(const glm::mat4& toWorld);

/// The flutter of the sails, and the material of the ship and of all that is on board.
Flutter sailFlutterOf(const Frame& frame);
ObjectMaterial shipMaterialOf(const Frame& frame);

/// Sets the uniforms of `objects/object.vert` that move the vertices.
void setPoseUniforms(const gl::ActiveProgram& program, const SceneObject& object);
/// Sets those of `objects/wetness.glsl`.
void setWetnessUniforms(const gl::ActiveProgram& program, const ObjectMaterial& material);

}  // namespace storm
