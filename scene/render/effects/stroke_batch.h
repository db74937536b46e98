#pragma once

#include "scene/render/effects/strokes.h"
#include "scene/render/gl/geometry.h"

namespace storm {

/// Strokes on the GPU.
using StrokeBatch = QuadBatch<Stroke, 3, 3, 1, 4>;

}  // namespace storm
