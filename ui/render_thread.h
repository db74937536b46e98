#pragma once

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QThread>

#include "scene/render/headless.h"
#include "scene/render/renderer.h"

namespace storm {

/// Draws the scene on a thread of its own, one frame at a time, so that panels never wait for it.
class RenderThread : public QObject {
    Q_OBJECT

public:
    struct Request {
        QSize size;
        Quality quality = Quality::Standard;
        bool isDraft = false;
        bool timesPasses = false;
        bool wantsHistogram = false;
    };

    struct Picture {
        /// A texture that the shared context can read, or 0 before the first frame.
        unsigned texture = 0;
        QSize size = {};
        double seconds = 0;
        DrawCosts costs = {};
        Histogram histogram = {};
    };

    explicit RenderThread(QOpenGLContext& shared);
    ~RenderThread() override;

    [[nodiscard]] bool isBusy() const { return busy_; }
    /// Takes a copy of the frame. It must not be busy.
    void draw(const Frame& frame, const Request& request);
    /// The latest. It stays whole while the next is drawn.
    [[nodiscard]] const Picture& picture() const { return picture_; }

signals:
    void finished();
    void failed(const QString& reason);

private:
    struct Tools {
        Renderer renderer;
        std::array<Offscreen, 2> canvases;
        std::size_t drawn = 0;
    };

    void work();
    void inThread(const std::function<void()>& job);

    QThread thread_;
    QOffscreenSurface surface_;
    QOpenGLContext context_;
    bool busy_ = false;
    Picture picture_;

    // While it is busy, only the thread touches these.
    Request request_;
    std::array<Frame, 2> frames_;
    std::array<Preset, 2> presets_;
    std::unique_ptr<Tools> tools_;
};

}  // namespace storm
