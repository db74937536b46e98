#include "scene/sim/sampling.h"

#include "scene/base/bearing.h"

namespace storm {
namespace {

/// The index with its digits mirrored about the point (Halton, 1960), shifted so that 0 lands in the middle.
double halton(int index, int base) {
    double sum = 0.5;
    for (double digit = 1.0 / base; index > 0; index /= base, digit /= base) sum += digit * (index % base);
    return glm::fract(sum) - 0.5;
}

void lookThroughLens(Frame& frame, glm::dvec2 onLens) {
    Viewpoint& view = frame.view;
    const double toShip = distance(view.eye, frame.ship.toWorld(frame.vessel->pivot));
    const double focus = std::max(frame.camera.focus > 0 ? frame.camera.focus : toShip, 0.5);
    const glm::dvec2 offset = onLens * (view.orthoDistance > 0 ? 0 : frame.camera.aperture);
    view.eye += view.right * offset.x + view.up * offset.y;
    view.shift = -offset / focus;
}

}  // namespace

SamplePoint samplePoint(int index) {
    // A sunflower's spiral covers a disc evenly.
    const double radius = std::sqrt(glm::fract(halton(index, 7) + 1)) / 2;
    const double goldenAngle = 360 / (std::numbers::phi * std::numbers::phi);
    return {{halton(index, 3), halton(index, 5)}, radius * towardBearing(goldenAngle * index), halton(index, 2)};
}

Frame sampled(const Frame& frame, const SamplePoint& point, double fps) {
    const double later = point.inShutter * frame.camera.shutter / 360 / fps;
    Frame sample = frame;
    if (later != 0) {
        const Pose& rate = frame.shipRate;
        sample.ship = {frame.ship.heave + rate.heave * later, frame.ship.pitch + rate.pitch * later,
                       frame.ship.roll + rate.roll * later};
        sample.moveTo(frame.clock.time + later);
        Camera camera = frame.camera;
        if (!hasOwnAngles(camera.view))
            camera.azimuth += sample.clock.circling(camera.orbitSpeed) - frame.clock.circling(camera.orbitSpeed);
        for (std::size_t i = 0; i < Camera::placing.size(); ++i)
            camera.*Camera::placing[i] += frame.cameraRates[i] * later;
        sample.lookThrough(camera);
    }
    lookThroughLens(sample, point.onLens);
    return sample;
}

}  // namespace storm
