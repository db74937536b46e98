#include "ui/timeline/timeline.h"

#include <QApplication>
#include <QMimeData>
#include <QMouseEvent>
#include <QPainter>

#include "scene/animation/play_range.h"
#include "scene/base/rounding.h"
#include "scene/edit/key_selection.h"
#include "ui/document/document.h"
#include "ui/panels/gallery.h"
#include "ui/play/transport.h"
#include "ui/widgets/theme.h"

namespace storm {
namespace {

constexpr double margin = 18;
/// Beyond this many seconds, strikes and leaps are too many to mark, and too expensive to find.
constexpr double widestWithEvents = 200;

/// The least round number of seconds that is at least `seconds`.
double roundStep(double seconds) {
    for (const double step : {0.01, 0.05, 0.1, 0.25, 0.5, 1., 2., 5., 10., 30., 60., 120., 300., 600., 1800.}) {
        if (step >= seconds) return step;
    }
    return 3600 * std::ceil(seconds / 3600);
}

}  // namespace

Timeline::Timeline(Document& document, Transport& transport) : document_(document), transport_(transport) {
    setObjectName("timeline");
    setAccessibleName("Timeline");
    setToolTip(
        "Drag to scrub, and turn the wheel to zoom. Drop a preset here to key it.\nStrikes are marked in yellow, and "
        "leaps in grey.");
    setFocusPolicy(Qt::TabFocus);
    setAcceptDrops(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&transport, &Transport::advanced, this, &Timeline::follow);
    connect(&document, &Document::opened, this, &Timeline::fit);
    connect(&document, &Document::changed, this, qOverload<>(&QWidget::update));
    fit();
}

void Timeline::jump(int way) {
    // Wide enough for the rarest lightning that anyone would wait for.
    constexpr double reach = 600;
    constexpr double hair = 0.005;
    const double now = transport_.time();
    std::set<double> times;
    for (const auto& [row, marks] : everythingIn(*document_.preset().animation))
        times.insert(marks.begin(), marks.end());
    const double start = way > 0 ? now + hair : std::max(now - reach, 0.0);
    for (const Event& event :
         upcomingEvents(document_.preset(), transport_.frame().clock.at(start), way > 0 ? reach : now - hair - start)) {
        const auto close = times.lower_bound(event.peak - 0.02);
        if (close == times.end() || *close > event.peak + 0.02) times.insert(event.peak);
    }
    const auto next = times.lower_bound(now + way * hair);
    if (next != (way > 0 ? times.end() : times.begin())) transport_.stopAt(way > 0 ? *next : *std::prev(next));
}

void Timeline::step(double seconds) { transport_.stopAt(tidied(transport_.time() + seconds)); }

void Timeline::movePoint(bool isOut, double time) {
    document_.continueEdit(isOut ? "Set Out Point" : "Set In Point", [&](Preset& preset) {
        Animation& animation = preset.animation.edit();
        const double end = isOut ? time : animation.length > 0 ? animation.start + animation.length : 0;
        if (!isOut || time <= animation.start) animation.start = isOut ? 0 : time;
        animation.length = std::max(std::round((end - animation.start) * 1000) / 1000, 0.0);
    });
}

double Timeline::toX(double time) const { return margin + (time - start_) / span_ * (width() - 2 * margin); }

double Timeline::toTime(double x) const { return start_ + (x - margin) / std::max(width() - 2 * margin, 1.0) * span_; }

double Timeline::snapped(double time) const {
    const double step = roundStep(toTime(2.5) - toTime(0));
    return std::round(std::round(time / step) * step * 1000) / 1000;
}

void Timeline::turnWheel(const QWheelEvent& event) {
    const double notches = (event.angleDelta().x() + event.angleDelta().y()) / 120.0;
    if (event.modifiers().testFlag(Qt::ShiftModifier) || event.angleDelta().y() == 0)
        return showRange(start_ - notches * span_ / 8, span_);
    const double pivot = toTime(event.position().x());
    const double span = std::clamp(span_ * std::pow(0.8, notches), 1.0, 86400.0);
    showRange(pivot - (pivot - start_) * span / span_, span);
}

void Timeline::fit() {
    const PlayRange range = playRange(document_.preset());
    showRange(0, range.hasEnd() ? 1.08 * range.end() : 60);
}

void Timeline::reveal() {
    const PlayRange range = playRange(document_.preset());
    if (range.end() > start_ + span_) fit();
}

void Timeline::showRange(double start, double span) {
    start_ = std::max(start, 0.0);
    span_ = std::max(span, 1.0);
    follow();
    emit rangeChanged();
}

void Timeline::follow() {
    const double now = transport_.time();
    const bool hasLeft = std::exchange(followed_, now) != now && (now < start_ || now > start_ + span_);
    if (hasLeft && !wasPaused_) {
        start_ = span_ * std::floor(now / span_);
        emit rangeChanged();
    }

    const Preset& preset = document_.preset();
    const Clock clock = transport_.frame().clock.at(start_);
    const EventQuery sights = {start_,
                               span_,
                               clock.loop,
                               preset.seed,
                               preset.lightning.perMinute,
                               preset.creatures.sharks,
                               &*preset.animation};
    // Not while a key is being dragged.
    const bool isBusy = !preset.animation->tracks.empty() && QApplication::mouseButtons() != Qt::NoButton;
    if (!isBusy && std::exchange(sights_, sights) != sights)
        events_ = span_ > widestWithEvents ? std::vector<Event>() : upcomingEvents(preset, clock, span_);
    update();
    emit playheadMoved();
}

void Timeline::paintTicks(QPainter& painter) const {
    const double labelled = roundStep(toTime(4.0 * fontMetrics().height()) - toTime(0));
    QFont small = font();
    small.setPointSizeF(0.8 * small.pointSizeF());
    painter.setFont(small);
    for (auto tick = static_cast<qint64>(std::ceil(start_ / labelled));
         static_cast<double>(tick) * labelled <= start_ + span_; ++tick) {
        const double time = static_cast<double>(tick) * labelled;
        const QString seconds =
            QString::number(std::fmod(time, 60), 'f', labelled < 1 ? 2 : 0).rightJustified(labelled < 1 ? 5 : 2, '0');
        painter.setPen(theme::hover.lighter(130));
        painter.drawLine(QLineF(toX(time), 3, toX(time), height() - 3));
        painter.setPen(theme::quiet);
        painter.drawText(QPointF(toX(time) + 4, painter.fontMetrics().ascent() + 1),
                         QString::number(static_cast<qint64>(time / 60)) + ":" + seconds);
    }
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    const PlayRange range = playRange(document_.preset());
    QPainter painter(this);

    painter.fillRect(rect(), theme::well);
    const auto reachable = [&](double time) { return std::clamp(toX(time), -20.0, width() + 20.0); };
    const QRectF played(QPointF(reachable(range.start), 0), QPointF(reachable(range.end()), height()));
    painter.fillRect(played, theme::control);
    paintTicks(painter);

    painter.setRenderHint(QPainter::Antialiasing);
    for (const Event& event : events_) {
        const bool isStrike = event.kind == Event::Kind::Strike;
        painter.setPen(QPen(isStrike ? theme::flash : theme::quiet, isStrike ? 2 : 1.5, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QLineF(toX(event.peak), height() - 3, toX(event.peak), height() - (isStrike ? 10 : 5)));
    }
    painter.setPen(QPen(theme::accent, 2));
    for (const auto& [x, way] : {std::pair(played.left(), 5), {played.right(), -5}}) {
        // An in point without an end still decides where an export starts.
        if (played.width() > 0 || (way > 0 && range.start > 0))
            painter.drawPolyline(QPolygonF({{x + way, 1}, {x, 1}, {x, height() - 1.0}, {x + way, height() - 1.0}}));
    }
    painter.setPen(QPen(theme::key, 2));
    if (landing_) painter.drawLine(QLineF(toX(*landing_), 0, toX(*landing_), height()));

    const double head = reachable(transport_.time());
    painter.setPen(QPen(hasFocus() ? theme::accent : theme::text, 1.5));
    painter.setBrush(painter.pen().color());
    painter.drawLine(QLineF(head, 0, head, height()));
    painter.drawPolygon(QPolygonF({{head - 4, 0}, {head + 4, 0}, {head, 5}}));
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    const Animation& animation = *document_.preset().animation;
    // The points are held by their feet, so that the playhead can be put on them.
    for (const bool isOut : {false, true}) {
        const double gap = std::abs(toX(animation.start + (isOut ? animation.length : 0)) - event->position().x());
        if (animation.length > 0 && gap < 6 && event->position().y() > 0.6 * height()) heldPoint_ = isOut;
    }
    if (!heldPoint_) wasPaused_ = transport_.isPaused();
    if (!heldPoint_) mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    const double time = std::max(snapped(toTime(event->position().x())), 0.0);
    if (heldPoint_) movePoint(*heldPoint_, time);
    if (wasPaused_ && (time != transport_.time() || !transport_.isPaused())) transport_.stopAt(time);
}

void Timeline::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(heldPoint_, std::nullopt)) document_.finishEdit();
    if (wasPaused_) transport_.setPaused(*std::exchange(wasPaused_, std::nullopt));
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
        case Qt::Key_Left:
            return step(-1);
        case Qt::Key_Right:
            return step(1);
        case Qt::Key_PageUp:
            return step(-span_);
        case Qt::Key_PageDown:
            return step(span_);
        default:
            QWidget::keyPressEvent(event);
    }
}

bool Timeline::event(QEvent* event) { return takeDrop(*this, *event, landing_) || QWidget::event(event); }

bool takeDrop(Timeline& timeline, QEvent& event, std::optional<double>& landing) {
    const QEvent::Type type = event.type();
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop && type != QEvent::DragLeave)
        return false;
    landing.reset();
    timeline.parentWidget()->update();
    if (type == QEvent::DragLeave) return true;
    auto& drop = static_cast<QDropEvent&>(event);
    const QString source = drop.mimeData()->hasUrls() ? drop.mimeData()->urls().value(0).toLocalFile()
                                                      : drop.mimeData()->data(Gallery::mimeType);
    if (source.isEmpty()) return false;
    drop.setDropAction(Qt::CopyAction);
    drop.accept();
    const double time = std::max(timeline.snapped(timeline.toTime(drop.position().x())), 0.0);
    if (type == QEvent::Drop) emit timeline.presetDropped(source, time);
    if (type != QEvent::Drop) landing = time;
    return true;
}

}  // namespace storm
