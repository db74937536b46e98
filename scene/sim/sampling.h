#pragma once

#include <glm/glm.hpp>

#include "scene/sim/frame.h"

namespace storm {

/// Where one sample of a picture is taken. Each number runs from -½ to ½.
struct SamplePoint {
    glm::dvec2 inPixel = {};
    glm::dvec2 onLens = {};
    double inShutter = 0;
};

/// Sample 0 is at the centre of the pixel, the lens and the shutter time. The first n samples are evenly spread, for
/// any n.
SamplePoint samplePoint(int index);

/// The frame as one sample sees it, for motion blur and depth of field at `fps` frames a second. Lightning keeps the
/// frame's own time, and the camera is extrapolated, so neither a flash nor a cut can show a frame early.
Frame frameForSample(const Frame& frame, const SamplePoint& point, double fps);

}  // namespace storm
