#include "scene/sim/playback.h"

#include <utility>

#include "scene/params/editing.h"

namespace storm {
namespace {

constexpr double longestFrame = 0.25;
constexpr double stallAdvance = 0.05;
constexpr double softenedFlash = 0.25;

double clampTo(const Range& range, double value) { return std::clamp(value, range.min, range.max); }

}  // namespace

Playback::Playback(const Preset& preset)
    : preset_(preset), simulation_(preset), shown_(simulation_.frame()), camera_(preset.camera) {}

void Playback::setPreset(const Preset& preset) {
    if (preset == preset_) return;
    const Camera before = std::exchange(preset_, preset).camera;
    const bool keepsView = preset.camera == camera();
    simulate();
    if (keepsView) {
        camera_ = preset.camera;
        cameraSince_ = time();
    } else {
        followCameraEdit(before);
    }
}

void Playback::followCameraEdit(const Camera& before) {
    const Camera& after = preset_.camera;
    const bool hasNewSpeed = after.orbitSpeed != before.orbitSpeed;
    const bool wasPresetView = camera_ == before && cameraSince_ == 0 && circling_;
    if (after.view != before.view || wasPresetView) return resetCamera();

    // Only what was edited changes. A new speed comes with a folded bearing, which suits only the preset's own view.
    if (hasNewSpeed) {
        setCircling(!reducedMotion_);
        camera_.orbitSpeed = after.orbitSpeed;
    } else if (after.azimuth != before.azimuth) {
        camera_.azimuth = after.azimuth;
        cameraSince_ = time();
    }
    for (const auto number :
         {&Camera::elevation, &Camera::distance, &Camera::fov, &Camera::panX, &Camera::panY, &Camera::panZ}) {
        if (after.*number != before.*number) camera_.*number = after.*number;
    }
}

void Playback::changeTo(const Preset& preset, double time, double seconds) {
    crossfade_.reset();
    if (seconds > 0) crossfade_.emplace(simulation_.frame(), camera(), time, seconds);
    preset_ = preset;
    simulation_.setPreset(crossfade_ ? crossfade_->blend(preset_) : preset_);
    simulation_.seek(time);
    resetCamera();
}

void Playback::seek(double time) {
    crossfade_.reset();
    simulation_.setPreset(preset_);
    simulation_.seek(time);
}

void Playback::simulate() {
    simulation_.setPreset(crossfade_ ? crossfade_->blend(preset_) : preset_);
    if (paused_) simulation_.seek(time());
}

const Frame& Playback::advance(double elapsed, double expected) {
    realTime_ += elapsed;
    const double longest = std::max(longestFrame, 1.5 * expected);
    const double step = elapsed > longest ? stallAdvance : elapsed;
    if (crossfade_) {
        crossfade_->advance(std::min(elapsed, longest));
        if (crossfade_->isOver()) crossfade_.reset();
        simulate();
    }
    if (!paused_) simulation_.advanceTo(time() + step * speed_);
    shown_ = simulation_.frame();
    shown_.view = viewpointOf(camera(), shown_.sea, shown_.ship);
    simulation_.point(aim());
    shown_.reticle = simulation_.frame().reticle;
    shown_.flash.level = flashLimiter_.limit(shown_.flash.level, realTime_) * (reducedMotion_ ? softenedFlash : 1);
    if (crossfade_) crossfade_->dress(shown_, camera());
    return shown_;
}

void Playback::setReducedMotion(bool reduced) {
    reducedMotion_ = reduced;
    reduced && !isLookingAround() ? resetCamera() : setCircling(!reduced);
}

Camera Playback::camera() const {
    return circling_ ? circled(camera_, simulation_.frame().clock.at(time() - cameraSince_)) : camera_;
}

Camera Playback::cameraAtStart(bool circles) const {
    if (circles && circling_ && cameraSince_ == 0) return camera_;
    Camera start = camera();
    if (!circles) start.orbitSpeed = 0;
    return circled(start, simulation_.frame().clock.at(-time()));
}

void Playback::orbit(double azimuth, double elevation) {
    Camera& camera = takeCamera();
    camera.azimuth = 360 * Clock().turns(0, (camera.azimuth + azimuth) / 360);
    camera.elevation = clampTo(Camera::elevations, camera.elevation + elevation);
}

void Playback::zoom(double factor) {
    Camera& camera = takeCamera();
    if (camera.view == CameraView::Deck) {
        camera.fov = clampTo(Camera::lenses, camera.fov * factor);
    } else {
        camera.distance = clampTo(Camera::distances, camera.distance * factor);
    }
}

void Playback::pan(glm::dvec2 offset) {
    Camera& camera = takeCamera();
    const Viewpoint& view = shown_.view;
    const glm::dvec3 shift = (view.right * offset.x + view.up * offset.y) * (camera.distance * view.lens);
    camera.panX = clampTo(Camera::pans, camera.panX + shift.x);
    camera.panY = clampTo(Camera::pans, camera.panY + shift.y);
    camera.panZ = clampTo(Camera::pans, camera.panZ + shift.z);
}

void Playback::setView(CameraView view) {
    if (view == camera_.view) return;
    setCircling(circling_);
    camera_ = inView(camera_, view, preset_.camera.view == CameraView::Deck ? Camera() : preset_.camera);
}

void Playback::setCircling(bool circling) {
    camera_ = camera();
    cameraSince_ = time();
    circling_ = circling;
}

void Playback::resetCamera() {
    camera_ = preset_.camera;
    cameraSince_ = 0;
    circling_ = !reducedMotion_;
}

void Playback::shoot() {
    const std::optional<Aim> target = aim();
    if (!target || paused_ || !preset_.ship.visible) return;
    simulation_.shoot(*target);
    hasShot_ = true;
}

Camera& Playback::takeCamera() {
    setCircling(false);
    return camera_;
}

std::optional<Aim> Playback::aim() const {
    if (!pointer_) return std::nullopt;
    return aimAlong(shown_.view.rayThrough(*pointer_), shown_.sea, shown_.wildlife);
}

}  // namespace storm
