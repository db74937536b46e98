#pragma once

#include <QWidget>
#include <optional>

#include "scene/play/camera_path.h"
#include "scene/sim/camera.h"

class QMouseEvent;

namespace storm {

class CameraEditor;
class Document;
class Transport;
class Viewport;

/// While the scene is seen from outside, draws the shot's camera, its path and its keys over it, and lets them be
/// dragged.
class CameraGuides : public QWidget {
    Q_OBJECT

public:
    CameraGuides(Viewport& viewport, Document& document, Transport& transport, CameraEditor& editor);

    /// Where a position lies in the viewport, if it is in front of the eye.
    [[nodiscard]] std::optional<QPointF> toScreen(glm::dvec3 position) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Handle {
        glm::dvec3 eye;
        /// Of a key. The camera itself has none.
        std::optional<double> time;
    };
    struct Drag {
        Handle handle;
        QPointF pressedAt;
        Camera camera;
        bool hasMoved = false;
    };

    void follow();
    [[nodiscard]] const CameraPath& path() const;
    [[nodiscard]] std::optional<Handle> handleAt(QPointF position) const;
    bool press(const QMouseEvent& event);
    void drag(const QMouseEvent& event);
    [[nodiscard]] glm::dvec3 draggedEye(const QMouseEvent& event) const;

    void paintLine(QPainter& painter, glm::dvec3 from, glm::dvec3 to) const;
    void paintPath(QPainter& painter) const;
    void paintCamera(QPainter& painter) const;
    void paintLabels(QPainter& painter) const;

    Viewport& viewport_;
    Document& document_;
    Transport& transport_;
    CameraEditor& editor_;
    /// Worked out when it is asked for.
    mutable std::optional<CameraPath> path_;
    std::optional<Drag> drag_;
};

}  // namespace storm
