#include "ui/view/viewport.h"

#include <QOpenGLExtraFunctions>
#include <QScreen>
#include <QWindow>
#include <cmath>

#include "scene/render/gl/driver.h"
#include "ui/input/physical_keys.h"
#include "ui/view/native_window.h"
#include "ui/view/overlay.h"
#include "ui/view/picture_copy.h"
#include "ui/view/window_composition.h"

namespace storm {
namespace {

constexpr double softwareFps = 30;
/// A drag on a paused scene should not wait for a finer picture after each step.
constexpr int refiningDelay = 150;
constexpr int retryMilliseconds = 1000;

}  // namespace

Viewport::Viewport(Transport& transport) : transport_(transport), failure_(new Overlay(*this, Qt::AlignCenter)) {
    setObjectName("scene");
    setAccessibleName("Scene");
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(1, 1);
    // Otherwise Qt clears the widget before each frame, which paintGL covers anyway.
    setUpdateBehavior(PartialUpdate);
    installEventFilter(&input_);
    new PhysicalKeys(*this);

    next_.setSingleShot(true);
    next_.setTimerType(Qt::PreciseTimer);
    connect(&next_, &QTimer::timeout, this, &Viewport::work);
    connect(&transport, &Transport::changed, this, &Viewport::redraw);
    connect(this, &QOpenGLWidget::frameSwapped, this, [this] {
        if (isSoftware_) composeWithNearestFiltering(*this);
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
    // Lets Qt and the renderer notice a reset of the GPU.
    format.setOption(QSurfaceFormat::ResetNotification);
    return format;
}

void Viewport::setRole(Role role) {
    role_ = role;
    outputShape_.reset();
    if (role == Role::Output) {
        removeEventFilter(&input_);
        setCursor(Qt::BlankCursor);
    }
    redraw();
}

void Viewport::followOutput(QSize shape) {
    outputShape_ = shape;
    redraw();
}

Frame Viewport::forRole(Frame frame) const {
    if (role_ != Role::Output) return frame;
    frame.reticle.reset();
    frame.markedCrests.clear();
    return frame;
}

void Viewport::sayFailure(const QString& words) {
    if (role_ != Role::Output) return failure_->say(words);
    qWarning("%s", qUtf8Printable(words));
}

void Viewport::setOptions(const DisplayOptions& options) {
    options_ = options;
    stillCeiling_ = Quality::Film;
    redraw();
}

QualityLadder::Conditions Viewport::conditions() const {
    const double displays = std::max(screen()->refreshRate(), softwareFps);
    const double wanted = options_.maxFps > 0 ? options_.maxFps : isSoftware_ ? softwareFps : displays;
    return {.pixels = static_cast<double>(sizeAt(1).width()) * sizeAt(1).height(),
            .isSoftware = isSoftware_,
            .maxFps = std::min(wanted, displays),
            .quality = options_.quality,
            .scale = options_.scale > 0 ? std::optional(options_.scale) : std::nullopt};
}

Quality Viewport::restingQuality() const {
    // Every pause would otherwise keep a slow GPU busy for a long while.
    constexpr double maxFilmSeconds = 5;
    const double filmSeconds = settingsFor(Quality::Film).filmSamples * ladder_.stillSeconds().value_or(1);
    const Quality affordable =
        wantsFilm_.value_or(!isSoftware_ && filmSeconds < maxFilmSeconds) ? Quality::Film : Quality::High;
    const Quality wanted = wantsFilm_ ? affordable : transport_.openedQuality().value_or(affordable);
    return std::min({wanted, stillCeiling_.value_or(Quality::Standard), stillLimit_});
}

void Viewport::setMask(std::optional<QSize> shape) {
    mask_ = shape;
    redraw();
}

void Viewport::setReferenceShape(std::optional<QSize> shape) {
    referenceShape_ = shape;
    redraw();
}

void Viewport::setRestsAtFilm(bool film) {
    wantsFilm_ = film;
    redraw();
}

void Viewport::setWantsHistogram(bool wanted) {
    wantsHistogram_ = wanted;
    redraw();
}

QRect Viewport::pictureRect() const {
    const QSize shape = outputShape_.value_or(mask_.value_or(referenceShape_.value_or(size())));
    const QSize fitted = shape.scaled(size(), Qt::KeepAspectRatio).expandedTo({1, 1});
    return {QPoint(width() - fitted.width(), height() - fitted.height()) / 2, fitted};
}

glm::dvec2 Viewport::toPicture(QPointF position) const {
    const QRectF area = pictureRect();
    const QPointF offset = (position - area.center()) / (area.height() / 2);
    return {offset.x(), -offset.y()};
}

QPointF Viewport::fromPicture(glm::dvec2 point) const {
    const QRectF area = pictureRect();
    return area.center() + QPointF(point.x, -point.y) * (area.height() / 2);
}

bool Viewport::isSettled() const {
    return renderer_ && !renderer_->isBusy() && !renderer_->canResume() && !hasFinished_ && !isLive() &&
           (picture_.request.history == History::None || !stillCeiling_ || role_ == Role::Preview);
}

bool Viewport::isDrawingLiveInSoftware() const {
    return isSoftware_ && role_ == Role::Main && renderer_ && renderer_->isBusy() && transport_.playback().isMoving();
}

void Viewport::initializeGL() {
    releaseRenderer();
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Viewport::rebuildSoon, Qt::UniqueConnection);
    isSoftware_ = isSoftwareDriver();
    device_ = driverName();
    ladder_ = QualityLadder(rememberedSlowness(device_));
    ladder_.setConditions(conditions());
    renderer_ = std::make_unique<RenderThread>(*context());
    connect(renderer_.get(), &RenderThread::finished, this, [this] {
        hasFinished_ = true;
        present();
    });
    connect(renderer_.get(), &RenderThread::failed, this, &Viewport::recover);
    // Queued, since it destroys the sender.
    connect(renderer_.get(), &RenderThread::lost, this, &Viewport::recoverFromReset, Qt::QueuedConnection);
    redraw();
}

void Viewport::resizeGL(int /*width*/, int /*height*/) {
    stillCeiling_ = Quality::Film;
    redraw();
}

void Viewport::paintGL() {
    QOpenGLExtraFunctions& gl = *context()->extraFunctions();
    const bool hasPicture = renderer_ && !picture_.request.size.isEmpty();
    if (pictureRect() != rect() || !hasPicture) {
        gl.glClearColor(0.04F, 0.05F, 0.06F, 1);
        gl.glClear(GL_COLOR_BUFFER_BIT);
    }
    if (!hasPicture) return;
    paintedRevision_ = picture_.request.revision;
    const QRect area(pictureRect().topLeft() * devicePixelRatio(), pictureRect().size() * devicePixelRatio());
    renderer_->readPicture(
        [&] { copyPicture(picture_, defaultFramebufferObject(), area & QRect({}, size() * devicePixelRatio())); });
}

void Viewport::showEvent(QShowEvent* event) {
    window()->windowHandle()->installEventFilter(this);
    repaintDelay_.watch(*window());
    QOpenGLWidget::showEvent(event);
    redraw();
}

bool Viewport::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Expose && !next_.isActive()) schedule();
    return false;
}

void Viewport::releaseRenderer() {
    if (const auto slowness = ladder_.slowness()) rememberSlowness(device_, *slowness);
    renderer_.reset();
    picture_ = {};
    awaitsSwap_ = hasFinished_ = false;
}

void Viewport::redraw() {
    ++revision_;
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
    if (role_ == Role::Preview) {
        drawPreview();
    } else if (isLive()) {
        drawLive();
    } else {
        refine();
    }
}

void Viewport::drawLive() {
    const QualityLadder::Conditions now = conditions();
    ladder_.setConditions(now);
    pacer_.aimFor(now.maxFps, !isSoftware_ && now.maxFps >= screen()->refreshRate());
    const double elapsed = pacer_.beginFrame(transport_.playback().isMoving());
    isStale_ = false;
    const Frame& frame = transport_.advance(elapsed, pacer_.wantedPeriod());
    const bool isEdited = std::exchange(drawnEdits_, transport_.edits()) != transport_.edits();
    // An edit or a flash may redraw the whole sky, a crossfade draws two pictures, and timing each pass is slow.
    const bool isFlash = frame.flash.level > 0.1 && sinceObserved_.isValid() && secondsOf(sinceObserved_) < 3;
    const bool isUsual = !isEdited && !isFlash && frame.outgoing == nullptr && !options_.showsCosts &&
                         !hasBriefLoad_() && transport_.playback().isMoving();
    renderer_->draw(forRole(frame), {.size = sizeAt(ladder_.rung().scale),
                                     .rung = ladder_.rung(),
                                     .history = isEdited ? History::AfterEdit : History::Continues,
                                     .isUsual = isUsual,
                                     .revision = revision_,
                                     .timesPasses = options_.showsCosts,
                                     .wantsHistogram = wantsHistogram_});
}

void Viewport::drawPreview() {
    constexpr double maxWidth = 400;
    if (!std::exchange(isStale_, false)) return;
    // In software it takes its time from the output.
    pacer_.aimFor(isSoftware_ ? 1.5 : 30, false);
    pacer_.beginFrame(false);
    renderer_->draw(transport_.frame(), {.size = sizeAt(std::min(maxWidth / sizeAt(1).width(), 1.0)),
                                         .rung = {Quality::Standard},
                                         .revision = revision_,
                                         .wantsHistogram = wantsHistogram_});
}

void Viewport::refine() {
    if (renderer_->canResume()) return renderer_->resume();
    if (isSettled()) return;
    renderer_->draw(forRole(transport_.frame()), {.size = sizeAt(1),
                                                  .rung = {restingQuality()},
                                                  .history = History::None,
                                                  .revision = revision_,
                                                  .timesPasses = options_.showsCosts,
                                                  .wantsHistogram = wantsHistogram_});
}

void Viewport::recover(const QString& reason) {
    if (const RenderThread::Request& failed = renderer_->request(); failed.history == History::None) {
        const auto lower = static_cast<Quality>(static_cast<int>(failed.rung.quality) - 1);
        stillCeiling_ = failed.rung.quality == Quality::Standard ? std::nullopt : std::optional(lower);
        return schedule();
    }
    isStale_ = true;
    if (ladder_.retreat()) return schedule();
    sayFailure("The scene cannot be drawn: " + reason);
    next_.start(retryMilliseconds);
}

void Viewport::recoverFromReset() {
    // It may have been the still that took too long for the system.
    if (renderer_ && renderer_->request().history == History::None) limitStills(std::min(stillLimit_, Quality::Medium));
    rebuildSoon();
}

/// Qt 6.4 does not initialise the widget again after a reset of the GPU, as later versions do.
void Viewport::rebuildSoon() {
    releaseRenderer();
    // The driver needs a moment before it gives new contexts.
    QTimer::singleShot(retryMilliseconds, this, [this] {
        if (renderer_ || !isVisible()) return;
        // Windows stops the whole machine after a few resets in a minute.
        constexpr int maxRebuilds = 3;
        rebuilds_ = sinceRebuild_.isValid() && secondsOf(sinceRebuild_) < 60 ? rebuilds_ + 1 : 1;
        sinceRebuild_.start();
        if (rebuilds_ > maxRebuilds) return sayFailure("The graphics driver keeps failing. Save, and start again.");
        recreateNativeWindow(*window());
    });
}

/// Holds a finished picture back until the one before it is on screen, which paces all the rest.
void Viewport::present() {
    if (awaitsSwap_ || !std::exchange(hasFinished_, false)) return;
    const std::optional<RenderThread::Picture> picture = renderer_->takePicture();
    if (picture) {
        picture_ = *picture;
        awaitsSwap_ = true;
        observe(picture_);
        failure_->say({});
        update();
        repaintDelay_.release();
    }
    // The next frame is drawn while this one is put on screen, which holds up this thread. In software the two would
    // share the cores, so the answer to an edit goes first.
    const bool isUrgent = isSoftware_ && picture_.request.history == History::AfterEdit;
    if (isLive() && !isUrgent && pacer_.wait() == 0) {
        work();
    } else {
        schedule();
    }
    if (!picture) return;
    // Whatever follows the transport repaints the editor, which an output must not wait for in each frame.
    if (role_ != Role::Output) transport_.noteShown();
    emit drawn();
}

void Viewport::observe(const RenderThread::Picture& picture) {
    constexpr double longestGap = 0.5;
    const double period = sinceShown_.isValid() ? std::min(secondsOf(sinceShown_), longestGap) : 0;
    sinceShown_.start();
    if (!picture.isUsual || !picture.seconds) return;
    sinceObserved_.start();
    ladder_.observe({.drawing = *picture.seconds, .elapsed = period, .period = period});
}

QSize Viewport::sizeAt(double scale) const {
    return (pictureRect().size() * (scale * devicePixelRatio())).expandedTo({1, 1});
}

}  // namespace storm
