#pragma once

#include "scene/sim/frame.h"

namespace storm {

/// Where one sample of a picture is taken. Each number runs from -½ to ½.
struct SamplePoint {
    glm::dvec2 inPixel = {};
    glm::dvec2 onLens = {};
    double inShutter = 0;
};

/// The first is at the centre of everything, and any number of them from the first on are evenly spread.
SamplePoint samplePoint(int index);

/// The frame as that sample sees it, in a film of `fps` frames a second. Lightning stays as it is at the frame's own
/// time, and the camera on its own course, so neither a flash nor a cut can show a frame early.
Frame sampled(const Frame& frame, const SamplePoint& point, double fps);

}  // namespace storm
