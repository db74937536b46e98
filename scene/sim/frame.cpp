#include "scene/sim/frame.h"

namespace storm {

void Frame::moveTo(double time) {
    clock.time = time;
    phases = phasesAt(*preset, clock);
    sea.reset(*preset, clock);
    wildlife = wildlifeAt(*preset, clock, sea, volley.wounds);
}

void Frame::lookThrough(const Camera& lens) {
    camera = lens;
    view = viewpointOf(camera, sea, ship);
}

}  // namespace storm
