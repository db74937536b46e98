#pragma once

#include <QOpenGLWidget>
#include <QTimer>

#include "ui/input/scene_input.h"
#include "ui/play/transport.h"
#include "ui/view/display_options.h"
#include "ui/view/pacer.h"
#include "ui/view/render_thread.h"
#include "ui/view/repaint_delay.h"

namespace storm {

class Overlay;

/// Shows what a transport plays. It draws only while it can be seen and something changes; a scene that stands still
/// is refined, and then left alone.
class Viewport : public QOpenGLWidget {
    Q_OBJECT

public:
    explicit Viewport(Transport& transport);
    ~Viewport() override;

    enum class Role {
        /// It plays the scene for the person at the keyboard.
        Main,
        /// It plays the scene for an audience, with no pointer, marks or messages, and takes no input.
        Output,
        /// It shows, small and now and then, what an output is playing.
        Preview,
    };
    void setRole(Role role);
    [[nodiscard]] Role role() const { return role_; }
    /// For a preview: the output has a new frame, of this shape.
    void followOutput(QSize shape);

    /// The context that the scene needs. Set it as the default before the application is made.
    static QSurfaceFormat surfaceFormat();

    [[nodiscard]] const DisplayOptions& options() const { return options_; }
    void setOptions(const DisplayOptions& options);
    /// That of a moving scene.
    [[nodiscard]] Quality quality() const { return ladder_.rung().quality; }
    /// Whether the device draws with the CPU.
    [[nodiscard]] bool isSoftware() const { return isSoftware_; }
    /// The name of the device that draws it.
    [[nodiscard]] const std::string& device() const { return device_; }
    /// Shows the scene in the shape of a picture of this size, with the rest masked off.
    void setMask(std::optional<QSize> shape);
    /// The same for a reference picture. A mask comes first.
    void setReferenceShape(std::optional<QSize> shape);
    /// Whether a scene that stands still is refined to film quality. Unless it is asked for, only a fast GPU does that.
    [[nodiscard]] bool restsAtFilm() const { return restingQuality() == Quality::Film; }
    void setRestsAtFilm(bool film);
    /// No still is refined beyond this.
    void limitStills(Quality best) { stillLimit_ = best; }
    void setWantsHistogram(bool wanted);
    /// While this holds, the device has other work that will soon be over, so the quality is not chosen by its speed.
    void setBriefLoad(std::function<bool()> isLoaded) { hasBriefLoad_ = std::move(isLoaded); }

    /// Where the picture lies in the widget.
    [[nodiscard]] QRect pictureRect() const;
    /// From the widget's pixels to half heights from the picture's centre.
    [[nodiscard]] glm::dvec2 toPicture(QPointF position) const;
    [[nodiscard]] QPointF fromPicture(glm::dvec2 point) const;

    [[nodiscard]] const RenderThread::Picture& picture() const { return picture_; }
    [[nodiscard]] double period() const { return pacer_.period(); }
    /// Counts the changes to what should be shown.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    /// How many of them the picture includes that was last painted.
    [[nodiscard]] std::uint64_t paintedRevision() const { return paintedRevision_; }
    /// Whether it stands still, and has been refined.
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
    void redraw();
    void releaseRenderer();
    void schedule();
    void work();
    void drawLive();
    void drawPreview();
    [[nodiscard]] Frame forRole(Frame frame) const;
    void sayFailure(const QString& words);
    void refine();
    void present();
    void recover(const QString& reason);
    void recoverFromReset();
    void rebuildSoon();
    void observe(const RenderThread::Picture& picture);
    [[nodiscard]] QualityLadder::Conditions conditions() const;
    [[nodiscard]] bool isLive() const {
        return isStale_ || (role_ != Role::Preview && transport_.playback().isMoving());
    }
    [[nodiscard]] bool isDrawingLiveInSoftware() const;
    [[nodiscard]] Quality restingQuality() const;
    [[nodiscard]] QSize sizeAt(double scale) const;

    Transport& transport_;
    Role role_ = Role::Main;
    DisplayOptions options_ = DisplayOptions::remembered();
    std::optional<QSize> mask_;
    std::optional<QSize> referenceShape_;
    std::optional<QSize> outputShape_;
    std::optional<bool> wantsFilm_;
    bool wantsHistogram_ = false;

    std::unique_ptr<RenderThread> renderer_;
    RenderThread::Picture picture_;
    Overlay* failure_;
    std::string device_;
    bool isSoftware_ = true;

    Pacer pacer_;
    QTimer next_;
    QualityLadder ladder_;
    std::function<bool()> hasBriefLoad_ = [] { return false; };
    QElapsedTimer sinceShown_;
    QElapsedTimer sinceObserved_;
    std::uint64_t drawnEdits_ = 0;
    std::uint64_t revision_ = 0;
    std::uint64_t paintedRevision_ = 0;
    bool isStale_ = true;
    /// The best quality that a still may have, if any. It falls when one cannot be drawn.
    std::optional<Quality> stillCeiling_ = Quality::Film;
    /// The same, but it never rises again by itself.
    Quality stillLimit_ = Quality::Film;
    /// How often the window has been made anew, with less than a minute in between.
    int rebuilds_ = 0;
    QElapsedTimer sinceRebuild_;
    /// Whether the last picture has yet to reach the screen, and whether a job has ended meanwhile.
    bool awaitsSwap_ = false;
    bool hasFinished_ = false;
    RepaintDelay repaintDelay_{[this] { return isDrawingLiveInSoftware() && !awaitsSwap_; }};
    /// A member and not a child, or it would still hear events while the base class is destroyed.
    SceneInput input_{*this, transport_};
};

}  // namespace storm
