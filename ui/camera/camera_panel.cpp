#include "ui/camera/camera_panel.h"

#include <QToolButton>
#include <QVBoxLayout>
#include <algorithm>

#include "scene/base/rounding.h"
#include "scene/preset/camera_views.h"
#include "scene/sim/camera_placement.h"
#include "ui/camera/camera_editor.h"
#include "ui/camera/reference_picture.h"
#include "ui/document/document.h"
#include "ui/panels/key_diamond.h"
#include "ui/panels/parameter_section.h"
#include "ui/play/transport.h"
#include "ui/view/viewport.h"
#include "ui/widgets/control.h"
#include "ui/widgets/section.h"
#include "ui/widgets/text.h"

namespace storm {

CameraPanel::CameraPanel(Document& document, Transport& transport, Viewport& viewport, CameraEditor& editor)
    : document_(document), transport_(transport), viewport_(viewport), editor_(editor) {
    const auto setDistance = [&](const Camera& camera, double distance) {
        return withDistance(camera, distance, *transport.frame().vessel);
    };
    constexpr Range places = metres(-1000, 1000).slider(-150, 150);
    stack(*this,
          {
              makeViewRow(),
              new Section("Lens", {makeFocalLengthRow(), makeStoredRow(&Camera::fov), makeFrameButton()}),
              new Section(
                  "Position",
                  {makeEyeRow({"height", "Height above the sea",
                               "Above the mean level. It also rises and falls with the ship, and stays clear of waves.",
                               metres(lowestEye, 1000).slider(0, 50)},
                              1),
                   makeEyeRow({"forward", "Forward of the ship", "From its centre. Astern is negative.", places}, 0),
                   makeEyeRow({"starboard", "To starboard", "From the ship's centre. Port is negative.", places}, 2)}),
              new Section("Aim", {makeStoredRow(&Camera::azimuth), makeStoredRow(&Camera::elevation),
                                  makeStoredRow(&Camera::distance, setDistance), makeStoredRow(&Camera::panY),
                                  makeStoredRow(&Camera::panX), makeStoredRow(&Camera::panZ)}),
              new Section("Motion", {makeStoredRow(&Camera::orbitSpeed), makeStoredRow(&Camera::sway),
                                     makeStoredRow(&Camera::level)}),
              new Section("Over the scene", {makeReferenceControls(viewport), makeStoredRow(&Camera::grid)}),
              new Section("Blur", {makeFilmSwitch(), makeStoredRow(&Camera::shutter), makeStoredRow(&Camera::aperture),
                                   makeStoredRow(&Camera::focus)}),
          },
          6);
    connect(&transport, &Transport::changed, this, &CameraPanel::refresh);
    connect(&transport, &Transport::advanced, this, &CameraPanel::refresh);
    refresh();
}

QWidget* CameraPanel::makeViewRow() {
    const Parameter<Preset>& parameter = *findParameter("camera.view"_path);
    Control* control = makeControl(parameter);
    const auto shown = [this] { return Value(static_cast<double>(editor_.now().view)); };
    const auto edit = [this](const Value& value) { editor_.setView(static_cast<CameraView>(std::get<double>(value))); };
    displays_.emplace_back([=](const Camera&) { control->display(shown(), shown()); });
    return bindToDocument(control, document_, {shown, edit});
}

QWidget* CameraPanel::makeFrameButton() {
    QToolButton* button = makeChoiceButton("Frame the Ship");
    button->setToolTip("Aims at the ship, from as far away as this lens needs. The bearing and the height stay.");
    connect(button, &QToolButton::clicked, this, [this] {
        editor_.continueEdit("Frame the Ship",
                             [&](const Camera& camera) { return framingShip(camera, *transport_.frame().vessel); });
        editor_.finishEdit();
    });
    return rowWithoutDiamond(button);
}

QWidget* CameraPanel::makeStoredRow(double Camera::*number, const Set& set) {
    Control* control = makeControl(parameterOf(number));
    const bool needsFilm = number == &Camera::shutter || number == &Camera::aperture || number == &Camera::focus;
    displays_.emplace_back([=, this](const Camera& camera) {
        const bool lacksFilm = needsFilm && !viewport_.restsAtFilm();
        control->setUnused(lacksFilm ? "only at film quality" : toQt(whyUnused(number, camera)));
    });
    if (std::ranges::count(Camera::placing, number) == 0) return bindToDocument(control, document_);

    const auto shown = [=, this] { return Value(rounded(editor_.now().*number)); };
    const auto edit = [=, this](const Value& value) {
        editor_.continueEdit("Change " + control->accessibleName(), [&](Camera camera) {
            if (value == Value(rounded(camera.*number))) return camera;
            if (set) return set(camera, std::get<double>(value));
            camera.*number = std::get<double>(value);
            return camera;
        });
    };
    const auto keyMovedView = [this] {
        const bool isMoved = editor_.isMoved();
        if (isMoved) editor_.key();
        return isMoved;
    };
    connect(control, &Control::finished, &editor_, &CameraEditor::finishEdit);
    displays_.emplace_back([=](const Camera&) { control->displayOnly(shown()); });
    return bindToDocument(control, document_, {shown, edit, keyMovedView});
}

Control* CameraPanel::makeDerivedField(const Declaration& declaration, const Get& get, const Set& set) {
    Control* control = makeControl({declaration, Kind::Number, "camera", "Camera"});
    const auto shown = [get](const Camera& camera) { return rounded(get(camera), 1e3); };
    displays_.emplace_back([=, this](const Camera& camera) {
        const double saved = shown(document_.saved().preset.camera);
        const bool differs = !editor_.isKeyed() && shown(document_.preset().camera) != saved;
        control->display(shown(camera), differs ? saved : shown(camera));
    });
    connect(control, &Control::finished, &editor_, &CameraEditor::finishEdit);
    connect(control, &Control::edited, this, [=, this](const Value& value) {
        // Circling would carry it away from the place that was typed.
        if (declaration.key == "forward" || declaration.key == "starboard") editor_.stopCircling();
        editor_.continueEdit("Change " + control->accessibleName(), [&](const Camera& camera) {
            return value == Value(shown(camera)) ? camera : set(camera, std::get<double>(value));
        });
    });
    return control;
}

QWidget* CameraPanel::makeFocalLengthRow() {
    const auto get = [](const Camera& camera) { return focalLengthOf(camera.fov); };
    const auto set = [](Camera camera, double millimetres) {
        camera.fov = fovOf(millimetres);
        return camera;
    };
    Control* control = makeDerivedField({"focalLength", "Focal length", "On a full-frame sensor, which is 24 mm high.",
                                         between(7, 274, "mm").slider(7, 200)},
                                        get, set);
    return rowWithDiamond(control,
                          new KeyDiamond(document_, std::string("camera.fov"_path), control->accessibleName()));
}

QWidget* CameraPanel::makeEyeRow(const Declaration& declaration, int axis) {
    const auto eyeOf = [this](const Camera& camera) { return restingSight(camera, *transport_.frame().vessel).origin; };
    const auto set = [=, this](const Camera& camera, double metres) {
        glm::dvec3 eye = eyeOf(camera);
        eye[axis] = metres;
        return withEye(camera, eye, *transport_.frame().vessel);
    };
    Control* control = makeDerivedField(
        declaration, [=](const Camera& camera) { return eyeOf(camera)[axis]; }, set);
    displays_.emplace_back([=](const Camera& camera) { control->setUnused(toQt(whyUnused(&Camera::panY, camera))); });
    // The three share the keys of the bearing, the elevation and the distance.
    const auto toggle = [this] {
        editor_.toggleKey();
        return true;
    };
    return rowWithDiamond(
        control, new KeyDiamond(document_, std::string("camera.elevation"_path), control->accessibleName(), toggle));
}

QWidget* CameraPanel::makeFilmSwitch() {
    Control* control =
        makeControl({{"film", "Film quality when paused",
                      "Refines the paused picture to film quality, which alone has motion blur and depth of field."},
                     Kind::Switch,
                     "camera",
                     "Camera"});
    displays_.emplace_back(
        [=, this](const Camera&) { control->display(viewport_.restsAtFilm(), viewport_.restsAtFilm()); });
    connect(control, &Control::edited, this, [this](const Value& on) {
        viewport_.setRestsAtFilm(std::get<bool>(on));
        refresh();
    });
    return rowWithoutDiamond(control);
}

void CameraPanel::refresh() {
    const Camera camera = editor_.now();
    for (const auto& display : displays_) display(camera);
}

}  // namespace storm
