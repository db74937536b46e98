#pragma once

#include "scene/model/hull_shape.h"
#include "scene/model/model.h"

#include <optional>
#include <vector>

namespace storm {

/// The lines in which a plane across the ship cuts a model. A point has the ship's z in x, and its y in y.
class CrossSection {
public:
    /// `halfWidth` is that of the whole model.
    explicit CrossSection(float halfWidth);

    void add(glm::vec2 from, glm::vec2 to);

    /// The sides of the hull at the height `y`. Water is outside the hull wherever nothing lies below it, so an oar or
    /// an outrigger does not count.
    [[nodiscard]] HullShape::Offsets offsetsAt(float y) const;
    /// The highest point above `z`.
    [[nodiscard]] std::optional<float> topAt(float z) const;

private:
    static constexpr int strips = 128;

    [[nodiscard]] int stripOf(float z) const;
    [[nodiscard]] float edgeOf(int strip) const;

    float halfWidth_;
    std::vector<std::array<glm::vec2, 2>> lines_;
    /// The lowest point in each narrow strip of z.
    std::array<float, strips> undersides_ = {};
};

/// `count` sections that are `spacing` apart, from `firstX` on.
std::vector<CrossSection> crossSectionsOf(const Model& model, const glm::mat4& toShip, float halfWidth, float firstX,
                                          float spacing, int count);

}  // namespace storm
