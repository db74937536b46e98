#pragma once

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <span>
#include <vector>

#include "scene/base/clock.h"
#include "scene/base/fixed_list.h"
#include "scene/waves/wave.h"

namespace storm {

/// The unit normal of a surface with this slope.
inline glm::dvec3 normalOf(glm::dvec2 slope) { return normalize(glm::dvec3(-slope.x, 1, -slope.y)); }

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
        /// How hard it draws the water toward its crests, and how far that moves the water, in units of k.
        double squeeze = 0;
        double carry = 0;
    };
    /// Room for two whole presets, which a crossfade draws at once.
    using Terms = FixedList<Term, 2 * maxWaves>;

    Sea() = default;
    /// `chop` draws the water toward the crests.
    Sea(std::span<const Wave> waves, double chop, const Clock& clock) { reset(waves, chop, clock); }
    void reset(std::span<const Wave> waves, double chop, const Clock& clock);
    void flatten() { terms_.clear(); }
    /// Without the terms that are shorter than this: quicker to ask, for what need not be exact.
    [[nodiscard]] Sea smoothed(double wavelength) const;
    /// With each term's amplitude multiplied by `factor(wavenumber)`. The water still moves sideways as it did.
    template <class Factor>
    [[nodiscard]] Sea weighted(Factor factor) const {
        Sea sea = *this;
        for (Term& term : sea.terms_) term.amplitude *= factor(length(term.k));
        return sea;
    }

    struct Point {
        double height = 0;
        glm::dvec2 slope = {};
        /// How fast the water rises, in m/s.
        double climb = 0;
        /// Where the water that is there would be in a calm.
        glm::dvec2 rest = {};
    };
    [[nodiscard]] Point at(glm::dvec2 point) const;
    [[nodiscard]] double height(glm::dvec2 point) const { return heights(std::array{point})[0]; }
    /// Several at once take little longer than one.
    template <std::size_t Count>
    [[nodiscard]] std::array<double, Count> heights(const std::array<glm::dvec2, Count>& points) const {
        std::array<double, Count> xs = {};
        std::array<double, Count> zs = {};
        std::array<double, Count> sums = {};
        for (std::size_t i = 0; i < Count; ++i) xs[i] = points[i].x;
        for (std::size_t i = 0; i < Count; ++i) zs[i] = points[i].y;
        addHeights(xs, zs, sums);
        return sums;
    }
    /// The same for any number of points, which it moves.
    void addHeights(std::span<double> xs, std::span<double> zs, std::span<double> sums) const;
    /// The heights of any number of points.
    [[nodiscard]] std::vector<double> heightsOf(std::span<const glm::dvec2> points) const;
    /// The slope that `at` gives, for many points, which takes less time for each.
    [[nodiscard]] std::vector<glm::dvec2> slopesOf(std::span<const glm::dvec2> points) const;
    /// The other way round, which needs no solving: where the waves carry the water from its place of rest.
    [[nodiscard]] glm::dvec3 carried(glm::dvec2 rest, double secondsAgo = 0) const;
    /// A piece of the water at some moment.
    struct Parcel {
        glm::dvec2 rest = {};
        double secondsAgo = 0;
    };
    /// The same for many parcels, which takes less time for each.
    [[nodiscard]] std::vector<glm::dvec3> carried(std::span<const Parcel> parcels) const;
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
    /// The same for how far the water is carried sideways.
    [[nodiscard]] double sway() const;

    [[nodiscard]] const Terms& terms() const { return terms_; }

private:
    struct SlopeBatch;
    void addSlopes(SlopeBatch& batch) const;
    void carry(std::span<double> xs, std::span<double> zs, std::span<const double> secondsAgo,
               std::span<double> heights) const;

    Terms terms_;
};

}  // namespace storm
