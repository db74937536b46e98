#include "ui/camera/camera_guides.h"

#include <QMouseEvent>
#include <QPainter>
#include <algorithm>
#include <array>

#include "scene/edit/keying.h"
#include "scene/sim/camera_placement.h"
#include "ui/camera/camera_editor.h"
#include "ui/document/document.h"
#include "ui/panels/key_diamond.h"
#include "ui/play/transport.h"
#include "ui/view/viewport.h"
#include "ui/widgets/theme.h"

namespace storm {

namespace {

/// Nearer to the eye than this, nothing is drawn.
constexpr double nearPlane = 0.5;
/// More keys than this get neither a label nor a line down to the sea.
constexpr std::size_t fewKeys = 30;

double depthOf(glm::dvec3 position, const Viewpoint& view) { return dot(position - view.eye, view.forward); }

}  // namespace

CameraGuides::CameraGuides(Viewport& viewport, Document& document, Transport& transport, CameraEditor& editor)
    : QWidget(&viewport), viewport_(viewport), document_(document), transport_(transport), editor_(editor) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    viewport.installEventFilter(this);
    connect(&viewport, &Viewport::drawn, this, &CameraGuides::follow);
    connect(&document, &Document::changed, this, [this] { path_.reset(); });
}

void CameraGuides::follow() {
    setGeometry(viewport_.rect());
    setVisible(transport_.isOutside());
    update();
}

const CameraPath& CameraGuides::path() const {
    if (!path_) path_.emplace(document_.preset(), *transport_.frame().vessel);
    return *path_;
}

std::optional<QPointF> CameraGuides::toScreen(glm::dvec3 position) const {
    const Viewpoint& view = viewport_.picture().view;
    if (depthOf(position, view) < 0.99 * nearPlane) return std::nullopt;
    return viewport_.fromPicture(view.project(position));
}

void CameraGuides::paintLine(QPainter& painter, glm::dvec3 from, glm::dvec3 to) const {
    const Viewpoint& view = viewport_.picture().view;
    if (depthOf(from, view) < depthOf(to, view)) std::swap(from, to);
    const std::optional<QPointF> start = toScreen(from);
    if (!start) return;
    if (!toScreen(to))
        to = mix(from, to, (depthOf(from, view) - nearPlane) / (depthOf(from, view) - depthOf(to, view)));
    painter.drawLine(*start, toScreen(to).value_or(*start));
}

void CameraGuides::paintLabels(QPainter& painter) const {
    QRegion taken;
    const auto label = [&](glm::dvec3 eye, QPoint offset, const QString& text) {
        const std::optional<QPointF> at = toScreen(eye);
        if (!at || !QRectF(rect()).contains(*at)) return;
        const QRect box(at->toPoint() + offset, fontMetrics().size(0, text) + QSize(8, 2));
        if (taken.intersects(box)) return;
        taken += box;
        painter.fillRect(box, QColor(12, 15, 19, 170));
        painter.drawText(box, Qt::AlignCenter, text);
    };
    const glm::dvec3 eye = restingSight(editor_.now(), *transport_.frame().vessel).origin;
    painter.setPen(theme::key);
    label(eye, {10, 8}, QString("%1 m high").arg(eye.y, 0, 'f', 1));
    painter.setPen(theme::text);
    if (path().keys.size() > fewKeys) return;
    for (const CameraPath::Stop& key : path().keys) label(key.eye, {10, -24}, QString("%1 s").arg(key.time));
}

void CameraGuides::paintPath(QPainter& painter) const {
    const std::vector<CameraPath::Stop>& samples = path().samples;
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 110), 4), QPen(theme::accent, 2)}) {
        painter.setPen(pen);
        for (std::size_t i = 1; i < samples.size(); ++i) {
            if (!path().cutsBefore(i)) paintLine(painter, samples[i - 1].eye, samples[i].eye);
        }
    }
    QPointF last = {-100, -100};
    for (const CameraPath::Stop& key : path().keys) {
        const std::optional<QPointF> at = toScreen(key.eye);
        if (!at || (*at - last).manhattanLength() < 8) continue;
        last = *at;
        if (path().keys.size() <= fewKeys) {
            painter.setPen(QPen(theme::accent, 1, Qt::DashLine));
            paintLine(painter, key.eye, key.eye * glm::dvec3(1, 0, 1));
        }
        painter.setPen(QPen(theme::well, 1.5));
        painter.setBrush(theme::accent);
        drawDiamond(painter, *at, 8);
    }
}

void CameraGuides::paintCamera(QPainter& painter) const {
    const Camera camera = editor_.now();
    const Ray sight = restingSight(camera, *transport_.frame().vessel);
    const Viewpoint& view = viewport_.picture().view;
    // A pyramid in the shape of a 16:9 picture, which keeps its size on the screen.
    const double tanHalfFov = std::tan(glm::radians(camera.fov) / 2);
    const double size = 0.2 * view.tanHalfFov * std::max(distance(sight.origin, view.eye), view.orthoDistance) /
                        std::max(tanHalfFov / 0.4, 1.0);
    const glm::dvec3 right = normalize(cross(sight.direction, {0, 1, 0})) * (size * tanHalfFov);
    const glm::dvec3 up = cross(right, sight.direction);
    const auto corner = [&](double x, double y) { return sight.at(size) + right * (x * 16 / 9) + up * y; };
    const std::array corners = {corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)};
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 110), 4), QPen(theme::key, 2)}) {
        painter.setPen(pen);
        for (std::size_t i = 0; i < corners.size(); ++i) {
            paintLine(painter, sight.origin, corners[i]);
            paintLine(painter, corners[i], corners[(i + 1) % corners.size()]);
        }
    }
    painter.setPen(QPen(theme::key, 1, Qt::DashLine));
    paintLine(painter, sight.origin, sight.origin * glm::dvec3(1, 0, 1));
    if (!isAboard(camera.view)) paintLine(painter, sight.at(size), sight.at(camera.distance));
    painter.setPen(QPen(theme::well, 1.5));
    painter.setBrush(theme::key);
    if (const std::optional<QPointF> at = toScreen(sight.origin)) painter.drawEllipse(*at, 5, 5);
}

void CameraGuides::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setClipRect(viewport_.pictureRect());
    painter.setRenderHint(QPainter::Antialiasing);
    paintPath(painter);
    paintCamera(painter);
    paintLabels(painter);
}

std::optional<CameraGuides::Handle> CameraGuides::handleAt(QPointF position) const {
    std::optional<Handle> nearest;
    double least = 12;
    const auto offer = [&](const Camera& camera, const Handle& handle, double handicap) {
        const std::optional<QPointF> at = toScreen(handle.eye);
        if (!at || hasOwnAngles(camera.view) || QLineF(*at, position).length() + handicap >= least) return;
        least = QLineF(*at, position).length() + handicap;
        nearest = handle;
    };
    // Of keys in one place, the one nearest the playhead is meant.
    for (const CameraPath::Stop& key : path().keys)
        offer(key.camera, {key.eye, key.time}, 1e-6 * std::abs(key.time - document_.time()));
    if (!nearest) offer(editor_.now(), {restingSight(editor_.now(), *transport_.frame().vessel).origin, {}}, 0);
    return nearest;
}

bool CameraGuides::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (!transport_.isOutside() && !drag_) return false;
    if (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick)
        return drag_ || press(*static_cast<QMouseEvent*>(event));
    if (type == QEvent::MouseMove && drag_) {
        drag(*static_cast<QMouseEvent*>(event));
        return true;
    }
    if (type == QEvent::MouseMove && handleAt(static_cast<QMouseEvent*>(event)->position())) {
        viewport_.setCursor(Qt::SizeAllCursor);
        return true;
    }
    if (type != QEvent::MouseButtonRelease || !drag_) return false;
    drag_.reset();
    editor_.finishEdit();
    return true;
}

bool CameraGuides::press(const QMouseEvent& event) {
    const std::optional<Handle> handle = handleAt(event.position());
    if (event.button() != Qt::LeftButton || !handle) return false;
    if (handle->time) transport_.resetCamera();
    transport_.stopAt(handle->time.value_or(transport_.time()));
    drag_ = {*handle, event.position(), editor_.now()};
    return true;
}

glm::dvec3 CameraGuides::draggedEye(const QMouseEvent& event) const {
    const Viewpoint& view = viewport_.picture().view;
    const glm::dvec3 start = drag_->handle.eye;
    const glm::dvec2 moved = viewport_.toPicture(event.position()) - viewport_.toPicture(drag_->pressedAt);
    const double depth = view.orthoDistance > 0 ? view.orthoDistance : depthOf(start, view);
    const glm::dvec2 metres = moved * (depth * view.tanHalfFov);
    const Ray ray = view.rayThrough(view.project(start) + moved);
    if (event.modifiers().testFlag(Qt::ShiftModifier)) {
        // It stays over its place, level with the pointer. From straight above, it goes by the distance instead.
        const double level = std::hypot(ray.direction.x, ray.direction.z);
        const double height = level < 0.3
                                  ? start.y + metres.y
                                  : ray.at(std::hypot(start.x - ray.origin.x, start.z - ray.origin.z) / level).y;
        return {start.x, std::max(height, lowestEye), start.z};
    }

    // It stays at its height, and under the pointer. Seen edge on, that plane could not be pointed at.
    const double along = (start.y - ray.origin.y) / ray.direction.y;
    if (std::abs(view.rayThrough(view.project(start)).direction.y) < 0.1)
        return start + metres.x * view.right + 3 * metres.y * cross(glm::dvec3(0, 1, 0), view.right);
    const glm::dvec3 hit = ray.at(along > 0 ? std::min(along, 4 * depth) : 4 * depth);
    return {hit.x, start.y, hit.z};
}

void CameraGuides::drag(const QMouseEvent& event) {
    drag_->hasMoved = drag_->hasMoved || (event.position() - drag_->pressedAt).manhattanLength() > 3;
    if (!drag_->hasMoved) return;
    const auto move = [&](const Camera& camera) {
        return withEye(camera, draggedEye(event), *transport_.frame().vessel);
    };
    if (!editor_.keepsAsKey()) return editor_.continueEdit("Move Camera", move);
    document_.continueEdit("Move Camera Key",
                           [&](Preset& preset) { moveCameraKey(preset, move(drag_->camera), document_.editTime()); });
    transport_.resetCamera();
}

}  // namespace storm
