#include "ui/view/viewport.h"

#include <QOpenGLExtraFunctions>
#include <QScreen>
#include <QWindow>
#include <cmath>

#include "scene/render/gl/driver.h"
#include "ui/input/physical_keys.h"
#include "ui/view/overlay.h"

namespace storm {
namespace {

constexpr double softwareFps = 30;
/// A drag on a paused scene should not wait for a finer picture after each step.
constexpr int refiningDelay = 150;
/// A picture that is drawn small, with no more rows than this, is a draft.
constexpr int draftRows = 400;

}  // namespace

Viewport::Viewport(Transport& transport) : transport_(transport), failure_(new Overlay(*this, Qt::AlignCenter)) {
    setObjectName("scene");
    setAccessibleName("Scene");
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(1, 1);
    installEventFilter(&input_);
    new PhysicalKeys(*this);

    next_.setSingleShot(true);
    next_.setTimerType(Qt::PreciseTimer);
    connect(&next_, &QTimer::timeout, this, &Viewport::work);
    connect(&transport, &Transport::changed, this, &Viewport::redraw);
    connect(this, &QOpenGLWidget::frameSwapped, this, [this] {
        // On a GPU, this time is mostly spent waiting for the display.
        if (isSoftware_ && sincePaint_.isValid()) showingSeconds_ = secondsOf(sincePaint_);
        sincePaint_.invalidate();
        awaitsSwap_ = false;
        present();
    });
}

Viewport::~Viewport() {
    if (context() != nullptr) context()->disconnect(this);
    releaseRenderer();
}

QSurfaceFormat Viewport::surfaceFormat() {
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    // Lets Qt notice a reset of the GPU, and make the context anew.
    format.setOption(QSurfaceFormat::ResetNotification);
    return format;
}

void Viewport::setOptions(const DisplayOptions& options) {
    options_ = options;
    failures_ = 0;
    pacer_.forgetScale();
    redraw();
}

Quality Viewport::quality() const {
    if (failures_ > 0) return Quality::Standard;
    return options_.quality.value_or(liveQuality(isSoftware_));
}

Quality Viewport::restingQuality() const {
    if (failures_ > 0) return Quality::Standard;
    return transport_.openedQuality().value_or(std::max(quality(), isSoftware_ ? Quality::High : Quality::Film));
}

void Viewport::setMask(std::optional<QSize> shape) {
    mask_ = shape;
    redraw();
}

void Viewport::setWantsHistogram(bool wanted) {
    wantsHistogram_ = wanted;
    redraw();
}

QRect Viewport::pictureRect() const {
    const QSize fitted = mask_.value_or(size()).scaled(size(), Qt::KeepAspectRatio).expandedTo({1, 1});
    return {QPoint(width() - fitted.width(), height() - fitted.height()) / 2, fitted};
}

glm::dvec2 Viewport::toPicture(QPointF position) const {
    const QRectF area = pictureRect();
    const QPointF offset = (position - area.center()) / (area.height() / 2);
    return {offset.x(), -offset.y()};
}

bool Viewport::isSettled() const {
    return renderer_ && !renderer_->isBusy() && !renderer_->canResume() && !hasFinished_ && !isLive() &&
           picture_.size == sizeAt(1) && picture_.quality == restingQuality();
}

void Viewport::initializeGL() {
    releaseRenderer();
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Viewport::releaseRenderer, Qt::UniqueConnection);
    isSoftware_ = isSoftwareDriver();
    device_ = driverName();
    renderer_ = std::make_unique<RenderThread>(*context());
    connect(renderer_.get(), &RenderThread::finished, this, [this] {
        hasFinished_ = true;
        present();
    });
    connect(renderer_.get(), &RenderThread::failed, this, &Viewport::recover);
    redraw();
}

void Viewport::resizeGL(int /*width*/, int /*height*/) {
    failures_ = 0;
    redraw();
}

void Viewport::paintGL() {
    sincePaint_.start();
    QOpenGLExtraFunctions& gl = *context()->extraFunctions();
    if (mask_ || picture_.texture == 0) {
        gl.glClearColor(0.04F, 0.05F, 0.06F, 1);
        gl.glClear(GL_COLOR_BUFFER_BIT);
    }
    if (picture_.texture == 0) return;

    // Contexts share textures but not framebuffers, and attaching it afresh is what makes the other's work visible.
    GLuint source = 0;
    gl.glGenFramebuffers(1, &source);
    gl.glBindFramebuffer(GL_READ_FRAMEBUFFER, source);
    gl.glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, picture_.texture, 0);
    const QRect area(pictureRect().topLeft() * devicePixelRatio(), pictureRect().size() * devicePixelRatio());
    gl.glBlitFramebuffer(0, 0, picture_.size.width(), picture_.size.height(), area.x(), area.y(),
                         area.x() + area.width(), area.y() + area.height(), GL_COLOR_BUFFER_BIT,
                         area.size() == picture_.size ? GL_NEAREST : GL_LINEAR);
    gl.glBindFramebuffer(GL_READ_FRAMEBUFFER, defaultFramebufferObject());
    gl.glDeleteFramebuffers(1, &source);
    if (renderer_) renderer_->noteRead();
}

void Viewport::showEvent(QShowEvent* event) {
    window()->windowHandle()->installEventFilter(this);
    QOpenGLWidget::showEvent(event);
    redraw();
}

bool Viewport::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Expose && !next_.isActive()) schedule();
    return false;
}

void Viewport::releaseRenderer() {
    renderer_.reset();
    picture_ = {};
    awaitsSwap_ = hasFinished_ = false;
}

void Viewport::redraw() {
    if (!std::exchange(isStale_, true) || !next_.isActive()) schedule();
}

void Viewport::schedule() {
    if (isLive()) return next_.start(static_cast<int>(1000 * pacer_.wait()));
    if (!isSettled()) next_.start(renderer_ && renderer_->canResume() ? 0 : refiningDelay);
}

void Viewport::work() {
    const QWindow* handle = window()->windowHandle();
    const bool isSeen = isVisible() && handle != nullptr && handle->isExposed() && !window()->isMinimized();
    if (!renderer_ || renderer_->isBusy() || hasFinished_ || !isSeen) return;
    if (isLive()) {
        drawLive();
    } else {
        refine();
    }
}

void Viewport::drawLive() {
    const double displays = std::max(screen()->refreshRate(), softwareFps);
    const double fps = std::min(options_.maxFps > 0 ? options_.maxFps : isSoftware_ ? softwareFps : displays, displays);
    pacer_.aimFor(fps, !isSoftware_ && fps == displays);
    // A crossfade draws two pictures, and is soon over.
    std::optional<ScaleGovernor::Timing> last;
    if (transport_.frame().outgoing == nullptr) last = {picture_.seconds, showingSeconds_};
    const double elapsed = pacer_.beginFrame(transport_.playback().isMoving(), last);

    isStale_ = false;
    const QSize size = sizeAt(options_.scale > 0 ? options_.scale : pacer_.scale());
    renderer_->draw(transport_.advance(elapsed, pacer_.wantedPeriod()),
                    {.size = size,
                     .quality = quality(),
                     .isDraft = size != sizeAt(1) && size.height() <= draftRows,
                     .timesPasses = options_.showsCosts,
                     .wantsHistogram = wantsHistogram_});
}

void Viewport::refine() {
    if (renderer_->canResume()) return renderer_->resume();
    if (isSettled()) return;
    renderer_->draw(transport_.frame(), {.size = sizeAt(1),
                                         .quality = picture_.size == sizeAt(1) ? restingQuality() : quality(),
                                         .isGradual = picture_.size == sizeAt(1),
                                         .timesPasses = options_.showsCosts,
                                         .wantsHistogram = wantsHistogram_});
}

void Viewport::recover(const QString& reason) {
    constexpr int maxSteps = 8;
    constexpr int retryMilliseconds = 1000;
    isStale_ = true;
    if (failures_ < maxSteps) {
        ++failures_;
        return schedule();
    }
    failure_->say("The scene cannot be drawn: " + reason);
    next_.start(retryMilliseconds);
}

/// Holds a finished picture back until the one before it is on screen, which paces all the rest.
void Viewport::present() {
    if (awaitsSwap_ || !std::exchange(hasFinished_, false)) return;
    if (const auto picture = renderer_->takePicture()) {
        picture_ = *picture;
        awaitsSwap_ = true;
        failure_->say({});
        update();
        transport_.noteShown();
        emit drawn();
    }
    schedule();
}

QSize Viewport::sizeAt(double scale) const {
    // The first failure gives up quality, and each later one half of the size.
    const double fraction = std::exp2(-std::max(failures_ - 1, 0));
    return (pictureRect().size() * (fraction * scale * devicePixelRatio())).expandedTo({1, 1});
}

}  // namespace storm
