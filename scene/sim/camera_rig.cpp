#include "scene/sim/camera_rig.h"

#include <utility>

#include "scene/params/editing.h"

namespace storm {
namespace {

double clampTo(const Range& range, double value) { return std::clamp(value, range.min, range.max); }

}  // namespace

void CameraRig::follow(const Camera& preset) {
    const Camera before = std::exchange(preset_, preset);
    if (preset == before) return;
    if (preset == camera()) return setCircling(circling_);
    if (preset.view != before.view || (camera_ == before && since_ == 0 && circling_)) return reset();

    // A new speed comes with a folded bearing, which suits only the preset's own view.
    if (preset.orbitSpeed != before.orbitSpeed) {
        setCircling(!reducedMotion_);
        camera_.orbitSpeed = preset.orbitSpeed;
    } else if (preset.azimuth != before.azimuth) {
        camera_.azimuth = preset.azimuth;
        since_ = clock_.time;
    }
    for (const auto number :
         {&Camera::elevation, &Camera::distance, &Camera::fov, &Camera::panX, &Camera::panY, &Camera::panZ,
          &Camera::shutter, &Camera::aperture, &Camera::focus, &Camera::sway, &Camera::grid}) {
        if (preset.*number != before.*number) camera_.*number = preset.*number;
    }
}

void CameraRig::track(const Camera& preset) {
    if (preset == preset_) return;
    if (!isLookingAround()) restart(preset);
    preset_ = preset;
}

void CameraRig::restart(const Camera& preset) {
    camera_ = preset_ = preset;
    since_ = 0;
    circling_ = !reducedMotion_;
}

Camera CameraRig::camera() const { return circling_ ? circled(camera_, clock_.at(clock_.time - since_)) : camera_; }

Camera CameraRig::cameraAtStart(bool circles) const {
    if (circles && circling_ && since_ == 0) return camera_;
    Camera start = camera();
    if (!circles) start.orbitSpeed = 0;
    return circled(start, clock_.at(-clock_.time));
}

void CameraRig::orbit(double azimuth, double elevation) {
    setCircling(false);
    camera_.azimuth = 360 * Clock().turns(0, (camera_.azimuth + azimuth) / 360);
    camera_.elevation = clampTo(Camera::elevations, camera_.elevation + elevation);
}

void CameraRig::zoom(double factor) {
    setCircling(false);
    if (isAboard(camera_.view)) {
        camera_.fov = clampTo(Camera::lenses, camera_.fov * factor);
    } else {
        camera_.distance = clampTo(Camera::distances, camera_.distance * factor);
    }
}

void CameraRig::pan(glm::dvec2 offset, const Viewpoint& view) {
    setCircling(false);
    const glm::dvec3 shift = (view.right * offset.x + view.up * offset.y) * (camera_.distance * view.lens);
    camera_.panX = clampTo(Camera::pans, camera_.panX + shift.x);
    camera_.panY = clampTo(Camera::pans, camera_.panY + shift.y);
    camera_.panZ = clampTo(Camera::pans, camera_.panZ + shift.z);
}

void CameraRig::setView(CameraView view) {
    if (view == camera_.view) return;
    setCircling(circling_);
    camera_ = inView(camera_, view, hasOwnAngles(preset_.view) ? Camera() : preset_);
}

void CameraRig::setCircling(bool circling) {
    camera_ = camera();
    since_ = clock_.time;
    circling_ = circling;
}

void CameraRig::setReducedMotion(bool reduced) {
    reducedMotion_ = reduced;
    reduced && !isLookingAround() ? reset() : setCircling(!reduced);
}

}  // namespace storm
