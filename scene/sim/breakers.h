#pragma once

#include <glm/glm.hpp>
#include <span>
#include <vector>

#include "scene/sim/frame.h"
#include "scene/waves/sea.h"

namespace storm {

/// Waves that are shorter than 2π times this many metres only ripple the water, and do not break.
double shortestBreakerOf(const Sea& sea);

inline bool hasBreakers(const Foam& foam) { return foam.breakers > 0 && foam.opacity > 0; }

/// The breakers of one frame. They are where the sea's shader draws thick foam, by the rule in
/// shaders/lib/breaking.glsl.
class Breakers {
public:
    /// Waves that are shorter than `wavelength` are left out.
    Breakers(const Frame& frame, double wavelength);

    /// The velocity of the crests that break.
    [[nodiscard]] glm::dvec2 velocity() const { return velocity_; }
    /// From 0 where only a towering crest can break, to 1 where any high crest does.
    [[nodiscard]] float zoneAt(glm::dvec2 rest) const;
    /// How near each parcel is to breaking: 0 where foam starts, and 1 where it is full.
    [[nodiscard]] std::vector<float> levels(std::span<const Sea::Parcel> parcels) const;

    struct State {
        /// How hard it tumbles, from 0 to 1.
        double strength = 0;
        float level = 0;
        /// From 0 at the crest to 1 at the front of the tumbling mass.
        float downFace = 0;
    };
    [[nodiscard]] std::vector<State> states(std::span<const Sea::Parcel> parcels) const;

private:
    const Foam& foam_;
    glm::vec4 phases_;
    glm::dvec2 downwind_;
    /// The height in metres that each unit of compression counts for.
    double compressionHeight_;
    /// A sea whose height includes what its compression counts for.
    Sea crests_;
    glm::dvec2 velocity_ = {};
};

}  // namespace storm
