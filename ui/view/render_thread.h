#pragma once

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>
#include <QThread>
#include <cstdint>
#include <functional>

#include "scene/play/quality_ladder.h"
#include "scene/render/gl/driver.h"
#include "scene/render/gl/frame_timer.h"
#include "scene/render/gl/offscreen.h"
#include "scene/render/refinement.h"
#include "scene/render/renderer.h"

namespace storm {

/// Draws the scene on a thread of its own, one job at a time, so that panels never wait for it.
class RenderThread : public QObject {
    Q_OBJECT

public:
    struct Request {
        QSize size;
        Rung rung;
        /// With `None` it is a still, at the rung's quality. A job then takes one short step, and `resume` the next.
        History history = History::Continues;
        /// For a still: a guess at the seconds of one sample.
        double sampleSeconds = 1;
        /// The number of changes that the frame includes.
        std::uint64_t revision = 0;
        bool timesPasses = false;
        bool wantsHistogram = false;
    };

    struct Picture {
        /// A texture that the shared context can read, or 0 before the first frame.
        unsigned texture = 0;
        Request request = {};
        /// The time that drawing took. On a GPU, it is that of the moving frame before.
        std::optional<double> seconds = {};
        DrawCosts costs = {};
        Histogram histogram = {};
    };

    explicit RenderThread(QOpenGLContext& shared);
    ~RenderThread() override;

    [[nodiscard]] bool isBusy() const { return busy_; }
    /// Whether a still has steps left.
    [[nodiscard]] bool canResume() const { return !busy_ && refinement_ && !refinement_->isDone(); }
    /// Takes a copy of the frame. It must not be busy.
    void draw(const Frame& frame, const Request& request);
    void resume();

    /// The picture that the last job made, if it made one. It stays whole while the next is drawn.
    std::optional<Picture> takePicture();
    /// Calls `read` with the shared context current, to read the picture that was last taken. The GPU does that after
    /// drawing the picture, and before drawing over it.
    void readPicture(const std::function<void()>& read);
    [[nodiscard]] const Request& request() const { return request_; }

signals:
    void finished();
    void failed(const QString& reason);
    /// The GPU has been reset, so this object is of no more use.
    void lost();

private:
    struct Tools {
        Renderer renderer;
        std::array<Offscreen, 2> canvases = {Offscreen(), Offscreen()};
        std::size_t drawn = 0;
        FrameTimer timer;
        bool isSoftware = isSoftwareDriver();
    };

    void makeTools();
    /// These two are a job. They run on the thread.
    void run(GLsync read);
    std::optional<Picture> work();

    QThread thread_;
    QOffscreenSurface surface_;
    QOpenGLContext context_;
    bool isShared_ = false;
    bool busy_ = false;
    std::optional<Picture> picture_;
    /// Fences after the drawing of the picture that was last taken, and after the last read of it.
    GLsync taken_ = nullptr;
    GLsync read_ = nullptr;

    // While it is busy, only the thread touches these.
    Request request_;
    std::optional<Refinement> refinement_;
    GLsync drawn_ = nullptr;
    std::array<Frame, 2> frames_;
    std::array<Preset, 2> presets_;
    Vessel vessel_ = galleon();
    std::unique_ptr<Tools> tools_;
};

}  // namespace storm
