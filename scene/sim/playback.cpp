#include "scene/sim/playback.h"

namespace storm {
namespace {

constexpr double longestFrame = 0.25;
constexpr double stallAdvance = 0.05;
constexpr double softenedFlash = 0.25;

double clampTo(const Range& range, double value) { return std::clamp(value, range.min, range.max); }

}  // namespace

Playback::Playback(const Preset& preset) : simulation_(preset), shown_(simulation_.frame()), camera_(preset.camera) {}

void Playback::setPreset(const Preset& preset) {
    const Camera before = simulation_.preset().camera;
    const bool keepsView = preset.camera == camera();
    simulation_.setPreset(preset);
    if (paused_) simulation_.seek(time());
    if (keepsView) {
        camera_ = preset.camera;
        cameraSince_ = time();
    } else if (preset.camera != before) {
        resetCamera();
    }
}

void Playback::restart(const Preset& preset) {
    simulation_.setPreset(preset);
    simulation_.seek(0);
    resetCamera();
}

const Frame& Playback::advance(double elapsed) {
    realTime_ += elapsed;
    if (!paused_) simulation_.advanceTo(time() + (elapsed > longestFrame ? stallAdvance : elapsed));
    shown_ = simulation_.frame();
    shown_.view = viewpointOf(camera(), shown_.sea, shown_.ship);
    simulation_.point(aim());
    shown_.reticle = simulation_.frame().reticle;
    shown_.flash.level = flashLimiter_.limit(shown_.flash.level, realTime_) * (reducedMotion_ ? softenedFlash : 1);
    return shown_;
}

void Playback::setReducedMotion(bool reduced) {
    reducedMotion_ = reduced;
    setCircling(!reduced);
}

Camera Playback::camera() const { return circling_ ? circled(camera_, {time() - cameraSince_}) : camera_; }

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
    setCircling(circling_);
    if (view == camera_.view) return;
    const Camera& preset = simulation_.preset().camera;
    if (view == CameraView::Deck) {
        camera_ = {.view = view, .azimuth = 180, .elevation = -4, .fov = 65, .orbitSpeed = preset.orbitSpeed};
    } else if (camera_.view == CameraView::Deck) {
        camera_ = preset.view == CameraView::Deck ? Camera{.orbitSpeed = preset.orbitSpeed} : preset;
    }
    camera_.view = view;
}

void Playback::setCircling(bool circling) {
    camera_ = camera();
    cameraSince_ = time();
    circling_ = circling;
}

void Playback::resetCamera() {
    camera_ = simulation_.preset().camera;
    cameraSince_ = 0;
    circling_ = !reducedMotion_;
}

void Playback::shoot() {
    const std::optional<Aim> target = aim();
    if (!target || paused_ || !simulation_.preset().ship.visible) return;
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
