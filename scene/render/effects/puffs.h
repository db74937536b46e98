#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <vector>

#include "scene/base/random.h"
#include "scene/render/frustum.h"
#include "scene/sim/frame.h"

namespace storm {

/// One sprite of white water.
struct Puff {
    glm::vec3 centre = {};
    float radius = 0;
    /// For a heap, from its centre to its top. For a plume, how much further than its radius it reaches each way.
    glm::vec3 axis = {};
    /// Its layer of `sprayTextures`, which also says whether it is a heap or a plume.
    float layer = 0;
    /// The opacity of its droplets, the opacity of its mist, and how much of its froth is left.
    glm::vec3 opacities = {};
    /// The fraction of the light that the froth around it leaves.
    float light = 1;
    /// The height and the slope of the water below, which it fades into.
    glm::vec3 water = {};
};
using Puffs = std::vector<Puff>;

/// Adds those puffs to a list that can be seen. Puffs have no state: each is a function of time.
class PuffEmitter {
public:
    PuffEmitter(Puffs& puffs, const Frame& shown, const Frustum& visible);

    /// One life of a puff that is born again and again.
    struct Life {
        /// Differs from one life to the next.
        Random random;
        double age;
        /// From 0 at its birth to 1.
        double progress;
    };
    /// The life, of about `seconds`, that the puff with this id is in now.
    [[nodiscard]] Life lifeOf(Purpose purpose, std::int64_t id, double seconds) const;

    /// Thick froth that stands upright on `foot`.
    struct Heap {
        glm::dvec3 foot;
        double width;
        double height;
        /// How far its top leans over, as a fraction of its height.
        glm::dvec2 lean = {};
        /// From 0 to 1. Below 1 it has fallen apart into clumps and drops.
        double remaining = 1;
        /// See Puff.
        double light = 1;
    };
    void add(const Heap& heap, const Random& random);

    /// Drops and mist that fan out from `tail` to `head`.
    struct Plume {
        glm::dvec3 tail;
        glm::dvec3 head;
        double halfWidth;
        double droplets;
        double mist;
    };
    void add(const Plume& plume, const Random& random);

    const Frame& frame;
    const Frustum& frustum;
    /// The standard deviation of the sea's height.
    const double waveHeight = frame.sea.deviation();
    /// The long waves alone.
    const Sea swell = frame.sea.smoothed(5 * waveHeight + 2);
    /// The velocity of the wind.
    const glm::dvec3 wind;

private:
    [[nodiscard]] double visibilityOf(glm::dvec3 centre, double reach, double nearest) const;

    Puffs& puffs_;
};

}  // namespace storm
