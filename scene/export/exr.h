#pragma once

#include <QIODevice>
#include <QImage>
#include <functional>
#include <glm/vec3.hpp>
#include <span>
#include "scene/export/layers.h"

namespace storm {

/// Writes linear Rec. 709 light, from an image of half floats.
void writeExr(QIODevice& file, const QImage& light, bool isPanorama, const Layers& layers);

/// Writes 32-bit floats. `fill` makes a few whole rows at a time, from the top down.
void writeExr(QIODevice& file, QSize size, const std::function<void(int firstRow, std::span<glm::vec3> rows)>& fill);

}  // namespace storm
