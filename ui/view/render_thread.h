#pragma once

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>
#include <QThread>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "scene/platform/headless.h"
#include "scene/play/quality_ladder.h"
#include "scene/render/gl/frame_timer.h"
#include "scene/render/gl/offscreen.h"
#include "scene/render/refinement.h"
#include "scene/render/renderer.h"

namespace storm {

/// Draws the scene on a thread of its own, one job at a time, so that panels never wait for it.
///
/// On a GPU, its context shares textures with the window's, and it runs one frame ahead of the GPU. In software, it has
/// a driver of its own and hands over pixels, because llvmpipe in Mesa 22 crashes now and then when two threads use one
/// instance of it at once.
class RenderThread : public QObject {
    Q_OBJECT

public:
    struct Request {
        QSize size;
        Rung rung;
        /// With `None` it is a still, at the rung's quality. A job then takes one short step, and `resume` the next.
        History history = History::Continues;
        /// Whether its time is that of a usual frame, which the quality can be chosen by.
        bool isUsual = false;
        /// The number of changes that the frame includes.
        std::uint64_t revision = 0;
        bool timesPasses = false;
        bool wantsHistogram = false;
    };

    struct Picture {
        /// Either a texture that the window's context can read, or rows of RGBA from the bottom up.
        unsigned texture = 0;
        std::span<const std::uint8_t> pixels;
        Request request = {};
        Viewpoint view = {};
        /// The time that drawing took, and whether that was a usual frame. On a GPU, it is the moving frame before.
        std::optional<double> seconds;
        bool isUsual = false;
        DrawCosts costs = {};
        Histogram histogram = {};
    };

    /// The window's context must be current.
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
    /// Calls `read` with the window's context current, to read the picture that was last taken. The GPU does that after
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
        std::array<std::vector<std::uint8_t>, 2> pixels;
        FrameTimer timer;
        bool wasUsual = false;
    };

    void makeTools();
    /// These are a job. They run on the thread.
    void run(GLsync read);
    std::optional<Picture> work();
    std::optional<Picture> workBetweenFences(GLsync read);

    QThread thread_;
    QOffscreenSurface surface_;
    QOpenGLContext context_;
    bool isShared_ = false;
    const bool isSoftware_;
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
    std::array<Vessel, 2> vessels_ = {galleon(), galleon()};
    std::optional<HeadlessContext> separateContext_;
    std::unique_ptr<Tools> tools_;
};

}  // namespace storm
