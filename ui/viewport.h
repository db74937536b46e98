#pragma once

#include <QElapsedTimer>
#include <QOpenGLWidget>
#include <QTimer>

#include "scene/sim/playback.h"
#include "ui/display_options.h"
#include "ui/render_thread.h"
#include "ui/scale_governor.h"
#include "ui/scene_input.h"

namespace storm {

class Document;
class Overlay;

/// The scene, live. It shows the document, and draws only while it can be seen and something changes.
class Viewport : public QOpenGLWidget {
    Q_OBJECT

public:
    /// Another preset comes in over `fadeSeconds`.
    Viewport(Document& document, double fadeSeconds);
    ~Viewport() override;

    /// The context that the scene needs. Set it as the default before the application is made.
    static QSurfaceFormat surfaceFormat();

    [[nodiscard]] const Playback& playback() const { return playback_; }
    /// For changing it: the scene is drawn again afterwards.
    Playback& control();

    [[nodiscard]] const DisplayOptions& options() const { return options_; }
    void setOptions(const DisplayOptions& options);
    [[nodiscard]] Quality quality() const { return openedQuality_.value_or(options_.quality.value_or(driverQuality_)); }
    /// Shows the scene in the shape of a picture of this size, with the rest masked off.
    void setMask(std::optional<QSize> shape);
    void setWantsHistogram(bool wanted);

    /// Where the picture lies in the widget.
    [[nodiscard]] QRect pictureRect() const;
    /// From the widget's pixels to half heights from the picture's centre.
    [[nodiscard]] glm::dvec2 toPicture(QPointF position) const;

    [[nodiscard]] const RenderThread::Picture& picture() const { return picture_; }
    /// The recent time from one frame to the next, in seconds.
    [[nodiscard]] double period() const { return period_; }
    /// Whether it stands still, and shows all that has been asked for at full size.
    [[nodiscard]] bool isSettled() const;

signals:
    void drawn();

protected:
    void initializeGL() override;
    void resizeGL(int width, int height) override;
    void paintGL() override;
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void open(const Document& document, double fadeSeconds);
    void leaveOpenedPicture();
    void releaseRenderer();
    void requestFrame();
    void takeFrame();
    void schedule();
    [[nodiscard]] double wantedPeriod() const;
    [[nodiscard]] QSize sizeAt(double scale) const;

    Playback playback_;
    DisplayOptions options_ = DisplayOptions::remembered();
    std::optional<QSize> mask_;
    bool wantsHistogram_ = false;

    std::unique_ptr<RenderThread> renderer_;
    RenderThread::Picture picture_;
    Overlay* failure_;
    Quality driverQuality_ = Quality::Standard;
    /// That of a picture which has been opened, until the scene is edited or plays on.
    std::optional<Quality> openedQuality_;
    bool isSoftware_ = true;

    ScaleGovernor governor_;
    QTimer pace_;
    QElapsedTimer sinceRequest_;
    QElapsedTimer sincePaint_;
    double showingSeconds_ = 0;
    double period_ = 0;
    double lateness_ = 0;
    bool isStale_ = true;
    bool wasMoving_ = false;
    /// A member and not a child, or it would still hear events while the base class is destroyed.
    SceneInput input_{*this};
};

}  // namespace storm
