#include "ui/timeline/key_area.h"

#include <QMouseEvent>
#include <QPainter>
#include <algorithm>

#include "ui/play/transport.h"
#include "ui/timeline/timeline.h"
#include "ui/timeline/track_tree.h"
#include "ui/widgets/theme.h"

namespace storm {

namespace {

/// A hand that moves less than this many pixels along an axis did not mean to.
constexpr double slack = 4;
/// From a stretching handle to its key.
constexpr double handleGap = 12;

}  // namespace

KeyArea::KeyArea(Transport& transport, Timeline& timeline, TrackTree& tree, KeyEditor& editor)
    : transport_(transport), timeline_(timeline), tree_(tree), editor_(editor) {
    setFocusPolicy(Qt::StrongFocus);
    setAcceptDrops(true);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(&timeline, &Timeline::rangeChanged, this, qOverload<>(&QWidget::update));
    connect(&timeline, &Timeline::playheadMoved, this, &KeyArea::followPlayhead);
    connect(&tree, &TrackTree::changed, this, qOverload<>(&QWidget::update));
    connect(&editor, &KeyEditor::selectionChanged, this, qOverload<>(&QWidget::update));
}

void KeyArea::followPlayhead() {
    const int now = qRound(std::clamp(timeline_.toX(transport_.time()), -9.0, width() + 9.0));
    const int before = std::exchange(playheadX_, now);
    if (before == now || tree_.isEmpty()) return;
    for (const int x : {before, now}) update(x - 1, 0, 3, height());
}

std::optional<double> KeyArea::handleX(bool isEnd) const {
    const KeySelection& selection = editor_.selection();
    if (selection.empty() || earliestOf(selection) == latestOf(selection)) return std::nullopt;
    return isEnd ? timeline_.toX(latestOf(selection)) + handleGap : timeline_.toX(earliestOf(selection)) - handleGap;
}

void KeyArea::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::well);
    painter.setPen(theme::quiet);
    if (tree_.isEmpty()) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         "No keys yet. Click the diamond beside a control, or press I to key the view.");
    } else {
        painter.save();
        paintKeys(painter, event->rect());
        painter.restore();
        painter.fillRect(playheadX_, 0, 1, height(), theme::text);
    }
    if (landing_) painter.fillRect(qRound(timeline_.toX(*landing_)), 0, 1, height(), theme::key);
    for (const bool isEnd : {false, true}) {
        const std::optional<double> x = handleX(isEnd);
        if (!x || gesture_ == Gesture::Band || std::abs(*x) > 1e5) continue;
        const double inward = isEnd ? -5 : 5;
        painter.setPen(QPen(theme::text, 2));
        painter.drawPolyline(
            QPolygonF({{*x + inward, 2}, {*x, 2}, {*x, height() - 2.0}, {*x + inward, height() - 2.0}}));
    }
    if (gesture_ == Gesture::Band)
        painter.fillRect(band_, QColor(theme::accent.red(), theme::accent.green(), theme::accent.blue(), 50));
    if (hasFocus()) painter.fillRect(0, height() - 1, width(), 1, theme::accent);
}

KeySelection KeyArea::under(QPointF position) const {
    KeySelection found;
    for (int reach = 1; found.empty() && reach < 8; ++reach) found = around(position, reach);
    return found;
}

KeyArea::Gesture KeyArea::handleUnder(QPointF position) const {
    for (const bool isEnd : {true, false}) {
        if (const std::optional<double> x = handleX(isEnd); x && std::abs(*x - position.x()) <= slack)
            return isEnd ? Gesture::StretchEnd : Gesture::StretchStart;
    }
    return Gesture::None;
}

void KeyArea::mousePressEvent(QMouseEvent* event) {
    const bool isLeft = event->button() == Qt::LeftButton;
    pressedAt_ = event->position();
    gesture_ = isLeft ? handleUnder(pressedAt_) : Gesture::None;
    if (gesture_ != Gesture::None) return;
    const KeySelection hit = under(pressedAt_);
    const KeySelection both = united(editor_.selection(), hit);
    const bool adds = event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    if (hit.empty() ? isLeft : both != editor_.selection()) editor_.select(adds ? both : hit);
    if (!isLeft) return;
    beforeBand_ = editor_.selection();
    band_ = {};
    gesture_ = hit.empty() ? Gesture::Band : Gesture::Press;
}

double KeyArea::dragged(double time, double pixels) const {
    return std::abs(pixels) < slack ? time
                                    : std::max(timeline_.snapped(timeline_.toTime(timeline_.toX(time) + pixels)), 0.0);
}

void KeyArea::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - pressedAt_;
    const double first = earliestOf(editor_.held());
    const double last = latestOf(editor_.held());
    // Keys that were squeezed onto each other would be lost.
    const double leastSpan = std::min(last - first, std::max(0.02 * (last - first), 0.1));
    if (gesture_ == Gesture::Press && moved.manhattanLength() >= slack) gesture_ = Gesture::Move;
    switch (gesture_) {
        case Gesture::None:
            return setCursor(handleUnder(event->position()) != Gesture::None ? Qt::SplitHCursor : Qt::ArrowCursor);
        case Gesture::Press:
            return;
        case Gesture::Band:
            band_ = QRectF(pressedAt_, event->position()).normalized();
            return editor_.select(united(beforeBand_, within(band_)));
        case Gesture::Move:
            return editor_.move(dragged(first, moved.x()) - first,
                                std::abs(moved.y()) < slack ? nullptr : raisedBy(-moved.y()));
        case Gesture::StretchStart:
            return editor_.stretch(std::min(dragged(first, moved.x()), last - leastSpan), last);
        case Gesture::StretchEnd:
            return editor_.stretch(first, std::max(dragged(last, moved.x()), first + leastSpan));
    }
}

void KeyArea::mouseReleaseEvent(QMouseEvent* event) {
    // A click on one of several selected keys leaves only that one.
    if (std::exchange(gesture_, Gesture::None) == Gesture::Press && event->modifiers() == Qt::NoModifier)
        editor_.select(under(pressedAt_));
    editor_.finishEdit();
    emit tree_.changed();
}

void KeyArea::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const KeySelection hit = under(event->position()); !hit.empty()) return transport_.stopAt(earliestOf(hit));
    addKeyAt(event->position());
    // The new key can be dragged before the button is let go.
    mousePressEvent(event);
}

void KeyArea::wheelEvent(QWheelEvent* event) { timeline_.turnWheel(*event); }

void KeyArea::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int way = key == Qt::Key_Left || key == Qt::Key_Down ? -1 : 1;
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        if (event->modifiers().testFlag(Qt::ControlModifier)) return editor_.selectNeighbour(way);
        return editor_.nudge(0.1 * way);
    }
    if (key != Qt::Key_Up && key != Qt::Key_Down) return QWidget::keyPressEvent(event);
    editor_.move(0, raisedBy(way * slack));
    editor_.finishEdit();
}

bool KeyArea::event(QEvent* event) { return takeDrop(timeline_, *event, landing_) || QWidget::event(event); }

}  // namespace storm
