#pragma once

#include "scene/model/hull_shape.h"
#include "scene/model/model.h"

#include <memory>

namespace storm {

/// A model as a ship: centred in plan, in metres, with its bow toward +x and its waterline at y = 0.
struct PlacedModel {
    std::shared_ptr<const Model> model;
    glm::mat4 toShip;
    /// The corners of its bounding box.
    glm::vec3 low;
    glm::vec3 high;
    HullShape hull;

    [[nodiscard]] float metresPerUnit() const { return length(glm::vec3(toShip[0])); }
};

/// `length` and `turn` are those of the preset's ship.
PlacedModel placeModel(const std::shared_ptr<const Model>& model, double length, double turn);

/// A guess at the turn that brings a model's bow to +x, in whole degrees.
double guessTurn(const std::shared_ptr<const Model>& model);
/// A guess at its length in metres.
double guessLength(const std::shared_ptr<const Model>& model, double turn);

}  // namespace storm
