#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <span>

#include "scene/params/preset.h"
#include "scene/sim/clock.h"
#include "scene/sim/fixed_list.h"

namespace storm {

/// The water at one instant.
class Sea {
public:
    struct Term {
        double amplitude = 0;
        double sharpness = 0;
        glm::dvec2 k = {};
        double omega = 0;
        /// ω·t + φ, wrapped.
        double angle = 0;
    };
    /// Room for two whole presets, which a crossfade draws at once.
    using Terms = FixedList<Term, 2 * Preset::maxWaves>;

    Sea() = default;
    Sea(std::span<const Wave> waves, const Clock& clock) { reset(waves, clock); }
    void reset(std::span<const Wave> waves, const Clock& clock);

    [[nodiscard]] double height(glm::dvec2 point, double secondsAgo = 0) const;
    [[nodiscard]] glm::dvec2 slope(glm::dvec2 point) const;
    /// How fast the water rises, in m/s.
    [[nodiscard]] double climb(glm::dvec2 point) const;
    /// How far `position` is above the water.
    [[nodiscard]] double clearance(glm::dvec3 position) const { return position.y - height({position.x, position.z}); }
    /// The point on the water straight above or below `position`.
    [[nodiscard]] glm::dvec3 surfaceAt(glm::dvec3 position) const;
    /// Where the line from `above` to `below` passes through the surface.
    [[nodiscard]] glm::dvec3 crossing(glm::dvec3 above, glm::dvec3 below) const;
    /// No water is further than this from the mean level.
    [[nodiscard]] double reach() const;
    /// The standard deviation of the height: the size of the waves, for things that scale with them.
    [[nodiscard]] double deviation() const;

    [[nodiscard]] const Terms& terms() const { return terms_; }

private:
    Terms terms_;
};

}  // namespace storm
