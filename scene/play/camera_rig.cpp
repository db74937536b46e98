#include "scene/play/camera_rig.h"

#include <utility>

#include "scene/base/bearing.h"
#include "scene/preset/camera_views.h"
#include "scene/sim/camera_placement.h"

namespace storm {
namespace {

double clampTo(const Range& range, double value) { return std::clamp(value, range.min, range.max); }

}  // namespace

void CameraRig::follow(const Camera& preset) {
    const Camera before = std::exchange(preset_, preset);
    if (preset == before) return;
    if (preset == camera()) return setCircling(circling_);
    if (preset.view != before.view || (camera_ == before && circled_ == 0 && circling_)) return reset();

    // A new speed comes with a folded bearing, which suits only the preset's own view.
    if (preset.orbitSpeed != before.orbitSpeed) {
        setCircling(!reducedMotion_);
        camera_.orbitSpeed = preset.orbitSpeed;
        circled_ = clock_.circling(camera_.orbitSpeed);
    } else if (preset.azimuth != before.azimuth) {
        camera_.azimuth = preset.azimuth;
        circled_ = clock_.circling(camera_.orbitSpeed);
    }
    for (const auto number : Camera::placing) {
        if (number != &Camera::azimuth && preset.*number != before.*number) camera_.*number = preset.*number;
    }
    camera_ = placedAt(camera_, preset);
}

void CameraRig::track(const Camera& preset) {
    if (preset == preset_) return;
    if (!isLookingAround()) restart(preset);
    preset_ = preset;
    camera_ = placedAt(camera_, preset);
}

void CameraRig::restart(const Camera& preset) {
    camera_ = preset_ = preset;
    circled_ = lift_ = 0;
    left_.reset();
    circling_ = !reducedMotion_;
}

Camera CameraRig::camera() const {
    Camera camera = camera_;
    if (circling_ && !hasOwnAngles(camera.view) && camera.orbitSpeed != 0)
        camera.azimuth = wrappedBearing(std::fmod(camera.azimuth, 360) + clock_.circling(camera.orbitSpeed) - circled_);
    return camera;
}

Camera CameraRig::cameraAtStart(bool circles) const {
    if (circles && circling_ && circled_ == 0) return camera_;
    Camera start = camera();
    if (!circles) start.orbitSpeed = 0;
    if (!hasOwnAngles(start.view)) start.azimuth = wrappedBearing(start.azimuth - clock_.circling(start.orbitSpeed));
    return start;
}

void CameraRig::lookFrom(const Camera& view) {
    camera_ = placedAt(view, preset_);
    circled_ = 0;
    circling_ = true;
    if (reducedMotion_) setCircling(false);
}

void CameraRig::orbit(double azimuth, double elevation) {
    setCircling(false);
    camera_.azimuth = wrappedBearing(camera_.azimuth + azimuth);
    if (camera_.view == CameraView::Low || camera_.view == CameraView::Map) {
        // A drag to the side is never quite level.
        const bool isLow = camera_.view == CameraView::Low;
        const double clearPull = isLow ? 4 : 12;
        const double way = isLow ? 1 : -1;
        lift_ = std::max(lift_ + way * elevation - (isLow ? 0.2 : 1) * std::abs(azimuth), 0.0);
        if (lift_ < clearPull) return;
        if (isLow) {
            camera_ = lowAsOrbit(camera_);
        } else {
            camera_.view = CameraView::Orbit;
            camera_.elevation = Camera::elevations.max;
        }
        elevation = way * (std::exchange(lift_, 0) - clearPull);
    }
    camera_.elevation = clampTo(Camera::elevations, camera_.elevation + elevation);
}

void CameraRig::zoom(double factor) {
    setCircling(false);
    if (isAboard(camera_.view)) {
        camera_.fov = clampTo(Camera::lenses, camera_.fov * factor);
    } else {
        camera_ = withDistance(camera_, camera_.distance * factor, *vessel_);
    }
}

void CameraRig::pan(glm::dvec2 offset, const Viewpoint& view) {
    setCircling(false);
    constexpr double metresAboard = 15;
    if (isAboard(camera_.view)) return fly({metresAboard * offset, 0});
    const glm::dvec3 shift = (view.right * offset.x + view.up * offset.y) * (camera_.distance * view.tanHalfFov);
    camera_.panX = clampTo(Camera::pans, camera_.panX + shift.x);
    camera_.panY = clampTo(Camera::pans, camera_.panY + shift.y);
    camera_.panZ = clampTo(Camera::pans, camera_.panZ + shift.z);
}

void CameraRig::turn(double right, double up) {
    if (hasOwnAngles(camera_.view)) return orbit(right, -up);
    setCircling(false);
    const Ray sight = restingSight(camera_, *vessel_);
    const Camera turned = {.azimuth = camera_.azimuth + right,
                           .elevation = clampTo(Camera::elevations, -glm::degrees(std::asin(sight.direction.y)) - up)};
    camera_ = withSight(camera_, {sight.origin, -backwardOf(turned)}, *vessel_);
}

void CameraRig::fly(glm::dvec3 step) {
    setCircling(false);
    constexpr glm::dvec3 up = {0, 1, 0};
    Ray sight = restingSight(camera_, *vessel_);
    sight.origin += step.x * normalize(cross(sight.direction, up)) + step.y * up + step.z * sight.direction;
    camera_ = withSight(camera_, sight, *vessel_);
}

void CameraRig::setView(CameraView view) {
    if (view == camera_.view) return;
    setCircling(circling_);
    if (!hasOwnAngles(camera_.view)) left_ = camera_;
    camera_ = inView(camera_, view, left_.value_or(hasOwnAngles(preset_.view) ? Camera() : preset_));
}

void CameraRig::setCircling(bool circling) {
    camera_ = camera();
    circled_ = clock_.circling(camera_.orbitSpeed);
    circling_ = circling;
}

void CameraRig::setReducedMotion(bool reduced) {
    reducedMotion_ = reduced;
    if (reduced && !isLookingAround()) {
        reset();
    } else {
        setCircling(!reduced);
    }
}

}  // namespace storm
