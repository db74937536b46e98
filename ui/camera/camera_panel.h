#pragma once

#include <QWidget>
#include <functional>
#include <vector>

#include "scene/preset/parameter.h"

namespace storm {

class CameraEditor;
class Control;
class Document;
class Transport;
class Viewport;

/// The shot's camera, as it stands at the playhead. A control that does nothing now is disabled, and says why.
class CameraPanel : public QWidget {
public:
    CameraPanel(Document& document, Transport& transport, Viewport& viewport, CameraEditor& editor);

private:
    using Get = std::function<double(const Camera&)>;
    using Set = std::function<Camera(Camera, double)>;

    QWidget* makeViewRow();
    QWidget* makeFrameButton();
    QWidget* makeFocalLengthRow();
    /// For a stored number. One that places the camera shows the view on screen, and may have its own way to change it.
    QWidget* makeStoredRow(double Camera::*number, const Set& set = {});
    /// For a number that is worked out from the stored ones.
    Control* makeDerivedField(const Declaration& declaration, const Get& get, const Set& set);
    QWidget* makeEyeRow(const Declaration& declaration, int axis);
    QWidget* makeFilmSwitch();
    void refresh();

    Document& document_;
    Transport& transport_;
    Viewport& viewport_;
    CameraEditor& editor_;
    std::vector<std::function<void(const Camera&)>> displays_;
};

}  // namespace storm
