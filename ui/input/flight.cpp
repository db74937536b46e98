#include "ui/input/flight.h"

#include <algorithm>
#include <map>

#include "scene/sim/camera_placement.h"
#include "ui/play/transport.h"
#include "ui/view/pacer.h"

namespace storm {

namespace {

/// As `CameraRig::fly` takes them.
const std::map<int, glm::dvec3>& flightKeys() {
    static const std::map<int, glm::dvec3> keys = {{Qt::Key_D, {1, 0, 0}}, {Qt::Key_A, {-1, 0, 0}},
                                                   {Qt::Key_E, {0, 1, 0}}, {Qt::Key_Q, {0, -1, 0}},
                                                   {Qt::Key_W, {0, 0, 1}}, {Qt::Key_S, {0, 0, -1}}};
    return keys;
}

}  // namespace

Flight::Flight(Transport& transport) : transport_(transport) { timer_.callOnTimeout(this, &Flight::step); }

bool Flight::press(int key) {
    if (!flightKeys().contains(key)) return false;
    held_.insert(key);
    if (timer_.isActive()) return true;
    timer_.start(10);
    sinceStep_.start();
    return true;
}

void Flight::step() {
    if (held_.empty()) return timer_.stop();
    const double seconds = std::min(secondsOf(sinceStep_), 0.25);
    sinceStep_.start();
    glm::dvec3 way(0);
    for (const int key : held_) way += flightKeys().at(key);
    transport_.steer([&](CameraRig& rig) {
        // Far from the ship, a walking pace would not show.
        const double metresPerSecond = 6 + 0.2 * length(restingSight(rig.camera(), *transport_.frame().vessel).origin);
        rig.fly(way * (seconds * metresPerSecond * (isFast_ ? 4 : 1)));
    });
}

}  // namespace storm
