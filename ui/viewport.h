#pragma once

#include <QElapsedTimer>
#include <QOpenGLWidget>
#include <QTimer>

#include "scene/render/renderer.h"
#include "scene/sim/playback.h"

namespace storm {

class Document;

/// The scene, live. It shows the document, and draws only while it can be seen and something changes.
class Viewport : public QOpenGLWidget {
    Q_OBJECT

public:
    explicit Viewport(Document& document);
    ~Viewport() override;

    /// The context that the scene needs. Set it as the default before the application is made.
    static QSurfaceFormat surfaceFormat();

    [[nodiscard]] const Playback& playback() const { return playback_; }
    /// For changing it: the scene is drawn again afterwards.
    Playback& control();

    /// From the widget's pixels to half heights from its centre, and back.
    [[nodiscard]] glm::dvec2 toPicture(QPointF position) const;
    [[nodiscard]] QPointF fromPicture(glm::dvec2 point) const;

signals:
    void drawn();

protected:
    void initializeGL() override;
    void paintGL() override;
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void releaseRenderer();
    void scheduleNext();
    void drawIfSeen();

    Playback playback_;
    std::unique_ptr<Renderer> renderer_;
    QElapsedTimer sinceFrame_;
    QTimer pace_;
};

}  // namespace storm
