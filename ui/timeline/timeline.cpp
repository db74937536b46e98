#include "ui/timeline/timeline.h"

#include <QMouseEvent>
#include <QPainter>

#include "ui/view/transport.h"
#include "ui/widgets/theme.h"

namespace storm {
namespace {

constexpr double pageSeconds = 60;
constexpr double margin = 7;

}  // namespace

Timeline::Timeline(Transport& transport) : transport_(transport) {
    setObjectName("timeline");
    setAccessibleName("Timeline");
    setToolTip("A minute of the scene. Drag to scrub. Strikes are marked above the line, and leaps below it.");
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&transport, &Transport::advanced, this, &Timeline::follow);
}

void Timeline::jump(int way) {
    // Wide enough for the rarest lightning that anyone would wait for.
    constexpr double reach = 600;
    constexpr double near = 0.005;
    const Frame& frame = transport_.frame();
    const double now = transport_.time();
    const double start = way > 0 ? now + near : std::max(now - reach, 0.0);
    const std::vector<Event> events =
        sightsAfter(*frame.preset, frame.clock.at(start), way > 0 ? reach : now - near - start);
    if (!events.empty()) step((way > 0 ? events.front() : events.back()).peak - now);
}

void Timeline::step(double seconds) { transport_.stopAt(transport_.time() + seconds); }

void Timeline::follow() {
    const Frame& frame = transport_.frame();
    const Preset& preset = *frame.preset;
    if (!wasPaused_) pageStart_ = pageSeconds * std::floor(frame.clock.time / pageSeconds);
    const Key key = {pageStart_, frame.clock.loop, preset.seed, preset.lightning.perMinute, preset.creatures.sharks};
    if (std::exchange(key_, key) != key) events_ = sightsAfter(preset, frame.clock.at(pageStart_), pageSeconds);
    update();
}

double Timeline::toX(double time) const { return margin + (time - pageStart_) / pageSeconds * (width() - 2 * margin); }

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double middle = height() / 2.0;
    const double head = std::clamp(toX(transport_.time()), margin, std::max(width() - margin, margin));
    painter.setPen(QPen(theme::hover, 3, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QLineF(margin, middle, width() - margin, middle));
    painter.setPen(QPen(theme::fill.lighter(130), 3, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QLineF(margin, middle, head, middle));
    for (const Event& event : events_) {
        const bool isStrike = event.kind == Event::Kind::Strike;
        painter.setPen(QPen(isStrike ? theme::flash : theme::quiet, isStrike ? 2 : 1.5, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(
            QLineF(toX(event.peak), middle + (isStrike ? -4 : 5), toX(event.peak), middle + (isStrike ? -10 : 7)));
    }
    painter.setPen(QPen(hasFocus() ? theme::accent : theme::window, 1.5));
    painter.setBrush(theme::text);
    painter.drawEllipse(QPointF(head, middle), 5.5, 5.5);
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    wasPaused_ = transport_.isPaused();
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (!wasPaused_) return;
    step(pageStart_ + (event->position().x() - margin) / std::max(width() - 2 * margin, 1.0) * pageSeconds -
         transport_.time());
}

void Timeline::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (wasPaused_) transport_.setPaused(*std::exchange(wasPaused_, std::nullopt));
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
        case Qt::Key_Left:
            return step(-1);
        case Qt::Key_Right:
            return step(1);
        case Qt::Key_PageUp:
            return step(-pageSeconds);
        case Qt::Key_PageDown:
            return step(pageSeconds);
        default:
            QWidget::keyPressEvent(event);
    }
}

}  // namespace storm
