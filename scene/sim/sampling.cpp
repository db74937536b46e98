#include "scene/sim/sampling.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <glm/glm.hpp>
#include <numbers>

#include "scene/base/bearing.h"
#include "scene/sim/camera.h"
#include "scene/sim/ship_motion.h"

namespace storm {
namespace {

/// The Halton sequence (Halton, 1960): the radical inverse of `index`, shifted to run from -½ to ½ and to start at 0.
double halton(int index, int base) {
    double sum = 0.5;
    for (double digit = 1.0 / base; index > 0; index /= base, digit /= base) sum += digit * (index % base);
    return glm::fract(sum) - 0.5;
}

/// The thin lens model: moves the eye across the aperture, and shifts the picture so that the focal plane stays still.
void applyDepthOfField(Frame& frame, glm::dvec2 onLens) {
    Viewpoint& view = frame.view;
    const double toShip = distance(view.eye, frame.ship.toWorld(frame.vessel->pivot));
    const double focus = std::max(frame.camera.focus > 0 ? frame.camera.focus : toShip, 0.5);
    const glm::dvec2 offset = onLens * (view.orthoDistance > 0 ? 0 : frame.camera.aperture);
    view.eye += view.right * offset.x + view.up * offset.y;
    view.shift = -offset / focus;
}

}  // namespace

SamplePoint samplePoint(int index) {
    // A golden-angle spiral covers the lens's disc evenly.
    const double radius = std::sqrt(glm::fract(halton(index, 7) + 1)) / 2;
    const double goldenAngle = 360 / (std::numbers::phi * std::numbers::phi);
    return {{halton(index, 3), halton(index, 5)}, radius * towardBearing(goldenAngle * index), halton(index, 2)};
}

Frame frameForSample(const Frame& frame, const SamplePoint& point, double fps) {
    const double timeOffset = point.inShutter * frame.camera.shutter / 360 / fps;
    Frame sample = frame;
    if (timeOffset != 0) {
        const Pose& rate = frame.shipRate;
        sample.ship = {frame.ship.heave + rate.heave * timeOffset, frame.ship.pitch + rate.pitch * timeOffset,
                       frame.ship.roll + rate.roll * timeOffset};
        sample.moveTo(frame.clock.time + timeOffset);
        Camera camera = frame.camera;
        if (!hasOwnAngles(camera.view))
            camera.azimuth += sample.clock.circling(camera.orbitSpeed) - frame.clock.circling(camera.orbitSpeed);
        for (std::size_t i = 0; i < Camera::placing.size(); ++i)
            camera.*Camera::placing[i] += frame.cameraRates[i] * timeOffset;
        sample.lookThrough(camera);
    }
    applyDepthOfField(sample, point.onLens);
    return sample;
}

}  // namespace storm
