#pragma once

#include <glm/glm.hpp>

#include "scene/assets/mesh.h"
#include "scene/base/fixed_list.h"
#include "scene/sim/creatures.h"
#include "scene/sim/crossbow.h"
#include "scene/sim/frame.h"

namespace storm {

/// The bone matrices for skinning, from a figure's mesh to the world.
using Skeleton = FixedList<glm::mat4, 32>;

enum class CrewRole { Archer, Helmsman };

/// A coarse figure is for when it is small in the picture.
Mesh buildSailor(CrewRole role, bool isCoarse);
Skeleton poseArcher(const Frame& frame);
Skeleton poseHelmsman(const Frame& frame);
glm::mat4 poseWheel(const Frame& frame);
glm::mat4 poseFlag(const Frame& frame);

Mesh buildCrossbow(bool isCoarse);
Skeleton poseCrossbow(const Frame& frame);

/// Points along +x from its middle.
Mesh buildProjectile();
glm::mat4 poseProjectile(const Projectile& projectile, double time);

Mesh buildShark(bool isCoarse);
Skeleton poseShark(const Shark& shark);

Mesh buildSerpent(bool isCoarse);
Skeleton poseSerpent(const Serpent& serpent);

/// A transform to `origin`, whose x axis is `forward` and whose z axis is horizontal.
inline glm::mat4 heading(glm::vec3 origin, glm::vec3 forward) {
    const glm::vec3 x = normalize(forward);
    const glm::vec3 z = normalize(glm::vec3(-x.z, 0, x.x + 1e-6F));
    return {glm::vec4(x, 0), glm::vec4(cross(z, x), 0), glm::vec4(z, 0), glm::vec4(origin, 1)};
}

}  // namespace storm
