#include "ui/camera/camera_editor.h"

#include "scene/edit/key_selection.h"
#include "scene/edit/keying.h"
#include "scene/preset/camera_views.h"
#include "ui/document/document.h"
#include "ui/play/transport.h"

namespace storm {

CameraEditor::CameraEditor(Document& document, Transport& transport) : document_(document), transport_(transport) {
    connect(&document, &Document::opened, this, [this] { left_.reset(); });
}

Camera CameraEditor::now() const { return transport_.rig().camera(); }

bool CameraEditor::isMoved() const { return transport_.rig().isLookingAround(); }

bool CameraEditor::isKeyed() const { return movesCamera(*document_.preset().animation); }

bool CameraEditor::keepsAsKey() const { return document_.autoKeys || isKeyed(); }

void CameraEditor::keep() {
    if (keepsAsKey()) return key();
    if (!isMoved()) return;
    // A camera that the user has stopped must stay stopped, or the preset would show another view at this time.
    const CameraRig& rig = transport_.rig();
    const Camera kept = rig.cameraAtStart(rig.isCircling() || hasOwnAngles(now().view));
    replace("Keep This View", [&](Preset& preset) { preset.camera = placedAt(kept, preset.camera); });
}

void CameraEditor::key() {
    replace("Key This View", [&](Preset& preset) { keyView(preset, now(), document_.time()); });
}

void CameraEditor::toggleKey() {
    const double time = keyTime(document_.time());
    if (isMoved() || !hasKeyAt(*document_.preset().animation, "camera.elevation"_path, time)) return key();
    KeySelection keys;
    for (const auto number : {&Camera::azimuth, &Camera::elevation, &Camera::distance})
        keys[parameterOf(number).path()] = {time};
    document_.edit("Unkey Camera Position", [&](Preset& preset) { removeFrom(preset, keys); });
}

void CameraEditor::setView(CameraView view) {
    if (view == now().view) return;
    // A move that has not been kept would otherwise be lost.
    if (isMoved() && !isKeyed()) keep();
    transport_.resetCamera();
    const Camera from = document_.now().camera;
    if (!hasOwnAngles(from.view)) left_ = from;
    document_.edit("Change Camera View", [&](Preset& preset) {
        const auto set = [&](const Parameter<Preset>& parameter, const Value& value) {
            setAtPlayhead(preset, parameter, value, document_.time(), document_.autoKeys);
        };
        set(*findParameter("camera.view"_path), static_cast<double>(view));
        if (!left_ || !hasOwnAngles(from.view) || hasOwnAngles(view)) return;
        for (const auto number : Camera::placing) set(parameterOf(number), *left_.*number);
    });
}

void CameraEditor::stopCircling() {
    if (isKeyed() || document_.preset().camera.orbitSpeed == 0) return;
    replace("Stop Circling", [&](Preset& preset) {
        preset.camera = placedAt(now(), preset.camera);
        preset.camera.orbitSpeed = 0;
    });
}

void CameraEditor::replace(const QString& name, const std::function<void(Preset&)>& change) {
    const auto circles = [this] { return document_.preset().camera.orbitSpeed != 0; };
    const bool circled = circles();
    document_.edit(name, change);
    // A live value would otherwise pull the camera away from the place that it has just been given.
    for (const auto number : Camera::placing) transport_.release(LiveTarget{&parameterOf(number)});
    transport_.release(LiveTarget{&parameterOf(&Camera::orbitSpeed)});
    transport_.release(LiveTarget{findParameter("camera.view"_path)});
    transport_.resetCamera();
    if (circled && !circles()) emit remarked("The camera no longer circles the ship: its Orbit speed is now 0.");
}

void CameraEditor::continueEdit(const QString& name, const Move& move) {
    if (!start_ && isMoved()) keep();
    const Camera from = start_.value_or(now());
    start_ = from;
    document_.continueEdit(
        name, [&](Preset& preset) { placeCamera(preset, from, move(from), document_.editTime(), document_.autoKeys); });
}

void CameraEditor::finishEdit() {
    const std::optional<Camera> start = std::exchange(start_, std::nullopt);
    document_.finishEdit();
    if (start && start->view == CameraView::Low && now().view == CameraView::Orbit)
        emit remarked("The Low view keeps to the water, so the camera now uses the Orbit view.");
}

}  // namespace storm
