#pragma once

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>
#include <QThread>

#include "scene/render/gl/offscreen.h"
#include "scene/render/renderer.h"

namespace storm {

/// Draws the scene on a thread of its own, one job at a time, so that panels never wait for it.
class RenderThread : public QObject {
    Q_OBJECT

public:
    struct Request {
        QSize size;
        Quality quality = Quality::Standard;
        /// Coarsens the sea, for a picture that is drawn small.
        bool isDraft = false;
        /// A job then takes only one short step, and `resume` takes the next.
        bool isGradual = false;
        bool timesPasses = false;
        bool wantsHistogram = false;
    };

    struct Picture {
        /// A texture that the shared context can read, or 0 before the first frame.
        unsigned texture = 0;
        QSize size = {};
        Quality quality = Quality::Standard;
        double seconds = 0;
        DrawCosts costs = {};
        Histogram histogram = {};
    };

    explicit RenderThread(QOpenGLContext& shared);
    ~RenderThread() override;

    [[nodiscard]] bool isBusy() const { return busy_; }
    /// Whether a gradual picture has steps left.
    [[nodiscard]] bool canResume() const { return !busy_ && step_ < target_.steps(); }
    /// Takes a copy of the frame. It must not be busy.
    void draw(const Frame& frame, const Request& request);
    void resume();

    /// The picture that the last job made, if it made one. It stays whole while the next is drawn.
    std::optional<Picture> takePicture() { return std::exchange(picture_, std::nullopt); }
    /// Call it with the shared context current, after reading a picture: later jobs wait for that on the GPU.
    void noteRead();

signals:
    void finished();
    void failed(const QString& reason);

private:
    struct Tools {
        Renderer renderer;
        std::array<Offscreen, 2> canvases = {Offscreen(), Offscreen()};
        std::size_t drawn = 0;
    };

    void makeTools();
    std::optional<Picture> work(GLsync read);

    QThread thread_;
    QOffscreenSurface surface_;
    QOpenGLContext context_;
    bool isShared_ = false;
    bool busy_ = false;
    std::optional<Picture> picture_;
    GLsync read_ = nullptr;

    // While it is busy, only the thread touches these.
    Request request_;
    RenderSettings target_;
    int step_ = 0;
    std::array<Frame, 2> frames_;
    std::array<Preset, 2> presets_;
    Vessel vessel_ = galleon();
    std::unique_ptr<Tools> tools_;
};

}  // namespace storm
