#include "scene/sim/frame.h"

namespace storm {

void Frame::moveTo(double time) {
    clock.time = time;
    phases = phasesAt(*preset, drifts, clock);
    sea.reset(preset->waves, preset->water.chop, clock);
    wildlife = wildlifeAt(preset->seed, schedule, clock, sea, *vessel, projectiles.hitTimes);
}

void Frame::lookThrough(const Camera& newCamera) {
    camera = newCamera;
    view = swayed(viewpointOf(camera, sea, *vessel, ship), camera.sway, clock);
}

}  // namespace storm
