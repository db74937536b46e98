#pragma once

#include "scene/render/effects/strokes.h"
#include "scene/sim/frame.h"

namespace storm {

/// Lines on the water along the crests of the terms that are selected in the editor.
void strokeCrestMarks(Strokes& strokes, const Frame& frame);

}  // namespace storm
