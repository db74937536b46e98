#include "ui/viewport.h"

#include <QOpenGLContext>
#include <QScreen>
#include <QWindow>

#include "ui/document.h"
#include "ui/overlay.h"
#include "ui/scene_input.h"

namespace storm {
namespace {

constexpr double highestPixelRatio = 1.75;

}  // namespace

Viewport::Viewport(Document& document) : playback_(document.shown()) {
    setAccessibleName("Scene");
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    installEventFilter(new SceneInput(*this));

    document.setTimeSource([this] { return playback_.time(); });
    connect(&document, &Document::opened, this, [this, &document] { control().restart(document.shown()); });
    connect(&document, &Document::changed, this, [this, &document] { control().setPreset(document.shown()); });

    pace_.setSingleShot(true);
    pace_.setTimerType(Qt::PreciseTimer);
    connect(&pace_, &QTimer::timeout, this, &Viewport::drawIfSeen);
    connect(this, &QOpenGLWidget::frameSwapped, this, &Viewport::scheduleNext);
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
    return format;
}

Playback& Viewport::control() {
    if (!pace_.isActive()) pace_.start(0);
    return playback_;
}

glm::dvec2 Viewport::toPicture(QPointF position) const {
    return glm::dvec2(2 * position.x() - width(), height() - 2 * position.y()) / static_cast<double>(height());
}

QPointF Viewport::fromPicture(glm::dvec2 point) const {
    return QPointF(width() + point.x * height(), height() - point.y * height()) / 2;
}

void Viewport::initializeGL() {
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Viewport::releaseRenderer);
    try {
        renderer_ = std::make_unique<Renderer>();
    } catch (const std::runtime_error& error) {
        (new Overlay(*this, Qt::AlignCenter))->say(QString("The scene cannot be drawn: ") + error.what());
    }
}

void Viewport::paintGL() {
    if (!renderer_) return;
    const double elapsed = sinceFrame_.isValid() ? static_cast<double>(sinceFrame_.nsecsElapsed()) / 1e9 : 0;
    sinceFrame_.start();
    const QSize pixels = size() * devicePixelRatio();
    const double scale = std::min(highestPixelRatio / devicePixelRatio(), 1.0);
    renderer_->draw(playback_.advance(elapsed),
                    {defaultFramebufferObject(), {pixels.width(), pixels.height()}, Quality::Standard, scale});
    emit drawn();
}

void Viewport::showEvent(QShowEvent* event) {
    window()->windowHandle()->installEventFilter(this);
    QOpenGLWidget::showEvent(event);
}

bool Viewport::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Expose) control();
    return false;
}

void Viewport::releaseRenderer() {
    makeCurrent();
    renderer_.reset();
    doneCurrent();
}

void Viewport::scheduleNext() {
    if (playback_.isPaused() || pace_.isActive() || !sinceFrame_.isValid()) return;
    // The pause, however short, lets input through between frames.
    const auto interval = static_cast<qint64>(1000 / screen()->refreshRate());
    pace_.start(static_cast<int>(std::max<qint64>(interval - sinceFrame_.elapsed() - 1, 1)));
}

void Viewport::drawIfSeen() {
    const QWindow* handle = window()->windowHandle();
    if (handle != nullptr && handle->isExposed() && !window()->isMinimized()) update();
}

}  // namespace storm
