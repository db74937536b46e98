#include "ui/viewport.h"

#include <QOpenGLExtraFunctions>
#include <QScreen>
#include <QWindow>

#include "ui/document.h"
#include "ui/overlay.h"
#include "ui/physical_keys.h"

namespace storm {
namespace {

constexpr double softwareFps = 30;
/// A drag on a paused scene should not wait for a picture at full size after each step.
constexpr int sharpeningDelay = 150;
/// A picture that is drawn small, with no more rows than this, is a draft.
constexpr int draftRows = 400;

double secondsOf(const QElapsedTimer& timer) { return static_cast<double>(timer.nsecsElapsed()) / 1e9; }

}  // namespace

Viewport::Viewport(Document& document, double fadeSeconds)
    : playback_(document.shown()), failure_(new Overlay(*this, Qt::AlignCenter)) {
    setAccessibleName("Scene");
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(1, 1);
    installEventFilter(&input_);
    new PhysicalKeys(*this);

    pace_.setSingleShot(true);
    pace_.setTimerType(Qt::PreciseTimer);
    connect(&pace_, &QTimer::timeout, this, &Viewport::requestFrame);

    // On a GPU, this time is mostly spent waiting for the display.
    connect(this, &QOpenGLWidget::frameSwapped, this, [this] {
        if (isSoftware_ && sincePaint_.isValid()) showingSeconds_ = secondsOf(sincePaint_);
        sincePaint_.invalidate();
    });

    open(document, 0);
    document.setTimeSource([this] { return playback_.time(); });
    connect(&document, &Document::opened, this, [this, &document, fadeSeconds] { open(document, fadeSeconds); });
    connect(&document, &Document::changed, this, [this, &document] {
        if (document.isModified()) leaveOpenedPicture();
        control().setPreset(document.shown());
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

void Viewport::open(const Document& document, double fadeSeconds) {
    const std::optional<Moment>& moment = document.saved().moment;
    control().setLoop(moment ? moment->loop : 0);
    playback_.changeTo(document.shown(), moment ? moment->time : 0, moment ? 0 : fadeSeconds);
    if (moment) playback_.setPaused(true);
    openedQuality_ = moment ? moment->quality : std::nullopt;
}

void Viewport::leaveOpenedPicture() {
    if (std::exchange(openedQuality_, std::nullopt)) playback_.setLoop(0);
}

Playback& Viewport::control() {
    if (!std::exchange(isStale_, true) || !pace_.isActive()) schedule();
    return playback_;
}

void Viewport::setOptions(const DisplayOptions& options) {
    options_ = options;
    governor_ = {};
    leaveOpenedPicture();
    control();
}

void Viewport::setMask(std::optional<QSize> shape) {
    mask_ = shape;
    control();
}

void Viewport::setWantsHistogram(bool wanted) {
    wantsHistogram_ = wanted;
    control();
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
    return renderer_ && !renderer_->isBusy() && !isStale_ && !playback_.isMoving() && picture_.size == sizeAt(1);
}

void Viewport::initializeGL() {
    releaseRenderer();
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Viewport::releaseRenderer, Qt::UniqueConnection);
    isSoftware_ = isSoftwareDriver();
    driverQuality_ = defaultQuality();
    renderer_ = std::make_unique<RenderThread>(*context());
    connect(renderer_.get(), &RenderThread::finished, this, &Viewport::takeFrame);
    connect(renderer_.get(), &RenderThread::failed, this,
            [this](const QString& reason) { failure_->say("The scene cannot be drawn: " + reason); });
    control();
}

void Viewport::resizeGL(int /*width*/, int /*height*/) { control(); }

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
    // The other context will draw into this texture again, and must find the copy done.
    gl.glFinish();
}

void Viewport::showEvent(QShowEvent* event) {
    window()->windowHandle()->installEventFilter(this);
    QOpenGLWidget::showEvent(event);
    control();
}

bool Viewport::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Expose && !pace_.isActive()) schedule();
    return false;
}

void Viewport::releaseRenderer() {
    renderer_.reset();
    picture_ = {};
}

void Viewport::requestFrame() {
    const QWindow* handle = window()->windowHandle();
    const bool isSeen = isVisible() && handle != nullptr && handle->isExposed() && !window()->isMinimized();
    if (!renderer_ || renderer_->isBusy() || !isSeen) return;

    const double elapsed = sinceRequest_.isValid() ? secondsOf(sinceRequest_) : 0;
    sinceRequest_.start();
    const bool isSteady = std::exchange(wasMoving_, playback_.isMoving()) && elapsed < 5;
    // The next frame makes up for a late one, or the timer's delays would add up to a slower rate.
    lateness_ = isSteady ? std::clamp(lateness_ + elapsed - wantedPeriod(), -0.001, wantedPeriod() / 2) : 0;
    if (isSteady) period_ = period_ == 0 ? elapsed : std::lerp(period_, elapsed, 0.1);
    // A crossfade draws two pictures, and is soon over.
    if (isSteady && playback_.frame().outgoing == nullptr)
        governor_.observe({picture_.seconds, showingSeconds_, elapsed}, wantedPeriod());

    if (playback_.isMoving()) leaveOpenedPicture();
    const bool sharpens = !std::exchange(isStale_, false) && !playback_.isMoving();
    const double scale = options_.scale > 0 ? options_.scale : governor_.scale();
    const QSize size = sizeAt(sharpens ? 1 : scale);
    const bool isDraft = size != sizeAt(1) && size.height() <= draftRows;
    renderer_->draw(playback_.advance(elapsed, wantedPeriod()),
                    {size, quality(), isDraft, options_.showsCosts, wantsHistogram_});
}

void Viewport::takeFrame() {
    picture_ = renderer_->picture();
    failure_->say({});
    update();
    emit drawn();
    schedule();
}

void Viewport::schedule() {
    if (isStale_ || playback_.isMoving()) {
        const double spent = sinceRequest_.isValid() ? secondsOf(sinceRequest_) + lateness_ : 1;
        pace_.start(static_cast<int>(1000 * std::max(wantedPeriod() - spent, 0.0)));
    } else if (picture_.size != sizeAt(1)) {
        pace_.start(sharpeningDelay);
    }
}

double Viewport::wantedPeriod() const {
    const double usual = isSoftware_ ? softwareFps : std::max(screen()->refreshRate(), softwareFps);
    return 1 / (options_.mostFps > 0 ? std::min(options_.mostFps, std::max(screen()->refreshRate(), usual)) : usual);
}

QSize Viewport::sizeAt(double scale) const {
    return (pictureRect().size() * (scale * devicePixelRatio())).expandedTo({1, 1});
}

}  // namespace storm
