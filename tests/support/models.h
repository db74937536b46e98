#pragma once

#include <QByteArray>
#include <glm/glm.hpp>
#include <memory>

#include "scene/model/model.h"
#include "scene/preset/preset.h"

namespace storm::test {

/// An open boat with a pointed bow toward +x and a flat stern. Its beam is a third of its length, its rail is a
/// seventh of its length above its keel, and its keel is at y = 0. It is textured in `color`.
Model openBoat(float length, glm::u8vec4 color = {255, 0, 0, 255}, int stations = 24);
/// The z of its side, where `along` runs from 0 at the stern to 1, and `up` from 0 at the keel to 1.
float boatHalfWidth(float length, float along, float up);

Model transformed(Model model, const glm::mat4& transform);
QByteArray glbOf(const Model& model);
/// As if the preset had been read from a page that holds the model.
Preset floating(const Model& model, Preset preset);

}  // namespace storm::test
