#include "ui/timeline/track_rows.h"

#include <QActionGroup>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

#include "scene/animation/cues.h"
#include "ui/panels/key_diamond.h"
#include "ui/play/transport.h"
#include "ui/timeline/timeline.h"
#include "ui/widgets/text.h"
#include "ui/widgets/theme.h"

namespace storm {
namespace {

constexpr int maxRowsInSight = 8;

KeySelection united(KeySelection some, const KeySelection& more) {
    for (const auto& [row, times] : more) some[row].insert(times.begin(), times.end());
    return some;
}

void crossOut(QPainter& painter, QPointF centre) {
    painter.save();
    painter.setPen(QPen(theme::warning, 2.5));
    for (const QPointF corner : {QPointF(6, 6), QPointF(6, -6)}) painter.drawLine(centre - corner, centre + corner);
    painter.restore();
}

}  // namespace

TrackRows::TrackRows(Document& document, Transport& transport, Timeline& timeline, KeyEditor& editor)
    : document_(document), transport_(transport), timeline_(timeline), editor_(editor) {
    setObjectName("tracks");
    setAccessibleName("Keys and cues");
    setToolTip(
        "Drag a key to move it, or drag over several to select them. Double-click one to go there.\nA right click has "
        "the rest. A cue that is crossed out comes too soon after others of its kind, and does not happen.");
    setFocusPolicy(Qt::StrongFocus);
    setAcceptDrops(true);
    connect(&document, &Document::changed, this, &TrackRows::rebuild);
    connect(&timeline, &Timeline::moved, this, qOverload<>(&QWidget::update));
    connect(&editor, &KeyEditor::selectionChanged, this, qOverload<>(&QWidget::update));

    addAction("Cu&t", QKeySequence::Cut, this, [&editor] {
        editor.copy();
        editor.remove();
    });
    addAction("&Copy", QKeySequence::Copy, &editor, &KeyEditor::copy);
    addAction("&Paste at the Playhead", QKeySequence::Paste, &editor, &KeyEditor::paste);
    addAction("&Delete", QKeySequence::Delete, &editor, &KeyEditor::remove);
    addAction("Select &All", QKeySequence::SelectAll, this, [this] { editor_.select(everythingIn(*shown_)); });
    for (QAction* action : actions()) action->setShortcutContext(Qt::WidgetShortcut);
    rebuild();
}

void TrackRows::rebuild() {
    if (&*shown_ == &*document_.preset().animation) return;
    shown_ = document_.preset().animation;
    rows_.clear();
    const std::vector<bool> crowded = crowdedCues(shown_->cues);
    for (std::size_t kind = 0; kind < Cue::names.size(); ++kind) {
        Row row = {std::string(Cue::names[kind]), labelOf(static_cast<Cue::Kind>(kind)), true};
        for (std::size_t i = 0; i < crowded.size(); ++i) {
            if (rowOf(shown_->cues[i]) == row.name)
                row.markers.push_back({shown_->cues[i].time, Ease::Smooth, crowded[i]});
        }
        if (const auto leftOut = std::ranges::count_if(row.markers, &Marker::isLeftOut); leftOut > 0)
            row.label += QString(": %1 too soon").arg(leftOut);
        if (!row.markers.empty()) rows_.push_back(row);
    }
    Row all = {{}, "All keys"};
    const auto firstTrack = std::ssize(rows_);
    for (const Track& track : shown_->tracks) {
        const ParameterInfo* parameter = findParameter(track.path);
        Row& row = rows_.emplace_back(
            Row{track.path,
                parameter == nullptr ? "Waves" : toQt(parameter->groupLabel) + " " + toQt(parameter->label).toLower()});
        for (const Key& key : track.keys) row.markers.push_back({key.time, key.ease});
        for (const Key& key : track.keys) all.markers.push_back({key.time, Ease::Smooth});
    }
    std::ranges::sort(all.markers, {}, &Marker::time);
    // The dial and the camera matter most.
    std::stable_partition(rows_.begin() + firstTrack, rows_.end(), [](const Row& row) {
        return row.name.starts_with("beaufort") || row.name.starts_with("camera");
    });
    if (shown_->tracks.size() > 1) rows_.insert(rows_.begin() + firstTrack, all);
    setFixedHeight(rowHeight() * std::min(static_cast<int>(rows_.size()), maxRowsInSight));
    scrollTo(firstRow_);
}

void TrackRows::scrollTo(int first) {
    firstRow_ = std::clamp(first, 0, std::max(static_cast<int>(rows_.size()) - maxRowsInSight, 0));
    update();
}

bool TrackRows::isLeftOut(std::string_view row, double time) const {
    const auto found = std::ranges::find(rows_, row, &Row::name);
    return found != rows_.end() && std::ranges::any_of(found->markers, [&](const Marker& marker) {
               return marker.time == time && marker.isLeftOut;
           });
}

QPoint TrackRows::reveal(std::string_view row, double time) {
    const auto index = static_cast<int>(std::ranges::find(rows_, row, &Row::name) - rows_.begin());
    scrollTo(std::clamp(firstRow_, index + 1 - maxRowsInSight, index));
    return {qRound(timeline_.toX(time)), (index - firstRow_) * rowHeight() + rowHeight() / 2};
}

void TrackRows::paintRow(QPainter& painter, const Row& row, double middle) const {
    const auto isChosen = [&](double time) {
        return row.name.empty() ? std::ranges::any_of(editor_.selection(),
                                                      [&](const auto& each) { return each.second.contains(time); })
                                : holds(editor_.selection(), row.name, time);
    };
    const auto inSight = [&](double time) { return std::clamp(timeline_.toX(time), 0.0, 1.0 * width()); };
    painter.setPen(QPen(theme::hover, 2));
    if (!row.isCue)
        painter.drawLine(QLineF(inSight(row.markers.front().time), middle, inSight(row.markers.back().time), middle));
    painter.setPen(theme::well);
    // Of markers that would hide each other, one is drawn.
    for (double from = timeline_.inset() - 5.0; from < width();) {
        const auto marker = std::ranges::lower_bound(row.markers, timeline_.toTime(from), {}, &Marker::time);
        if (marker == row.markers.end()) break;
        const QPointF centre = {timeline_.toX(marker->time), middle};
        from = std::max(centre.x(), from) + 4;
        painter.setBrush(isChosen(marker->time) ? QColor(Qt::white) : row.isCue ? theme::accent : theme::key);
        if (row.isCue) {
            painter.drawEllipse(centre, 5.5, 5.5);
            if (marker->isLeftOut) crossOut(painter, centre);
        } else if (marker->ease == Ease::Hold) {
            painter.drawRect(QRectF(centre - QPointF(4.5, 4.5), QSizeF(9, 9)));
        } else if (marker->ease == Ease::Linear) {
            painter.drawPolygon(QPolygonF({centre + QPointF(-4, -6), centre + QPointF(6, 0), centre + QPointF(-4, 6)}));
        } else {
            drawDiamond(painter, centre, 6);
        }
    }
}

void TrackRows::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect lanes = rect().adjusted(timeline_.inset(), 0, 0, 0);
    painter.fillRect(lanes, theme::well);
    for (int top = 0; const Row& row : std::span(rows_).subspan(static_cast<std::size_t>(firstRow_))) {
        if (top >= height()) break;
        painter.setClipping(false);
        painter.setPen(row.name.empty() || editor_.selection().contains(row.name) ? theme::text : theme::quiet);
        painter.drawText(QRect(2, top, lanes.left(), rowHeight()), Qt::AlignVCenter,
                         fontMetrics().elidedText(row.label, Qt::ElideRight, lanes.left() - 6));
        painter.setClipRect(lanes);
        paintRow(painter, row, top + rowHeight() / 2.0);
        top += rowHeight();
    }
    const double head = std::clamp(timeline_.toX(landing_.value_or(transport_.time())), 0.0, width() + 2.0);
    painter.setPen(QPen(landing_ ? theme::key : theme::text, 1));
    painter.drawLine(QLineF(head, 0, head, height()));
    if (gesture_ == Gesture::Band)
        painter.fillRect(band_, QColor(theme::accent.red(), theme::accent.green(), theme::accent.blue(), 50));
    const double perRow = 1.0 * height() / std::max(static_cast<double>(rows_.size()), 1.0);
    if (rows_.size() > maxRowsInSight)
        painter.fillRect(QRectF(width() - 4, firstRow_ * perRow, 3, maxRowsInSight * perRow), theme::quiet);
}

KeySelection TrackRows::within(QRectF area) const {
    KeySelection found;
    const auto take = [&](const Row& row) {
        const auto first = std::ranges::lower_bound(row.markers, timeline_.toTime(area.left()), {}, &Marker::time);
        for (auto marker = first; marker != row.markers.end() && marker->time <= timeline_.toTime(area.right());
             ++marker)
            found[row.name].insert(marker->time);
    };
    const int last =
        std::min(firstRow_ + static_cast<int>(area.bottom()) / rowHeight(), static_cast<int>(rows_.size()) - 1);
    for (int index = std::max(firstRow_ + static_cast<int>(area.top()) / rowHeight(), 0); index <= last; ++index) {
        const Row& row = rows_[static_cast<std::size_t>(index)];
        for (const Row& other : rows_) {
            if (!other.name.empty() && (&other == &row || (row.name.empty() && !other.isCue))) take(other);
        }
    }
    return found;
}

KeySelection TrackRows::under(QPointF position) const {
    // A click on a row's name takes all of the row.
    if (position.x() < timeline_.inset())
        return within({QPointF(timeline_.toX(-1), position.y()), QPointF(timeline_.toX(2e9), position.y())});
    KeySelection found;
    for (int reach = 1; found.empty() && reach < 8; ++reach)
        found = within({position - QPointF(reach, 0), position + QPointF(reach, 0)});
    return found;
}

void TrackRows::mousePressEvent(QMouseEvent* event) {
    const KeySelection hit = under(event->position());
    const bool adds = event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    const bool isChosen = !hit.empty() && united(editor_.selection(), hit) == editor_.selection();
    if (!isChosen && (event->button() == Qt::LeftButton || !hit.empty()))
        editor_.select(adds ? united(editor_.selection(), hit) : hit);
    if (event->button() != Qt::LeftButton) return;
    pressedAt_ = event->position();
    held_ = editor_.selection();
    band_ = {};
    gesture_ = hit.empty() ? Gesture::Band : Gesture::Press;
}

void TrackRows::mouseMoveEvent(QMouseEvent* event) {
    if (gesture_ == Gesture::Press && std::abs(event->position().x() - pressedAt_.x()) > 3) gesture_ = Gesture::Drag;
    if (gesture_ == Gesture::Drag) {
        const double first = earliestOf(held_);
        editor_.drag(held_, timeline_.snapped(first + timeline_.toTime(event->position().x()) -
                                              timeline_.toTime(pressedAt_.x())) -
                                first);
    } else if (gesture_ == Gesture::Band) {
        band_ = QRectF(pressedAt_, event->position()).normalized();
        editor_.select(united(held_, within(band_)));
    }
}

void TrackRows::mouseReleaseEvent(QMouseEvent* /*event*/) {
    gesture_ = Gesture::None;
    document_.finishEdit();
    update();
}

void TrackRows::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const KeySelection hit = under(event->position()); !hit.empty()) transport_.stopAt(earliestOf(hit));
}

void TrackRows::wheelEvent(QWheelEvent* event) {
    if (event->modifiers() != Qt::NoModifier || event->angleDelta().y() == 0 || rows_.size() <= maxRowsInSight)
        return timeline_.turnWheel(*event);
    scrollTo(firstRow_ + (event->angleDelta().y() > 0 ? -2 : 2));
}

void TrackRows::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const std::set<Ease> eases = editor_.selectedEases();
    auto* group = new QActionGroup(menu);
    for (const auto& [text, ease] :
         {std::pair("Leave &Smoothly", Ease::Smooth), {"Leave in a &Line", Ease::Linear}, {"&Hold", Ease::Hold}}) {
        if (eases.empty()) break;
        QAction* action =
            group->addAction(menu->addAction(text, &editor_, std::bind_front(&KeyEditor::ease, &editor_, ease)));
        action->setCheckable(true);
        action->setChecked(eases == std::set{ease});
    }
    menu->addSeparator();
    menu->addActions(actions());
    menu->popup(event->globalPos());
}

void TrackRows::keyPressEvent(QKeyEvent* event) {
    for (QAction* action : actions()) {
        if (action->shortcut() == event->keyCombination()) return action->trigger();
    }
    if (event->key() == Qt::Key_Escape) return editor_.select({});
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) return QWidget::keyPressEvent(event);
    editor_.nudge(event->key() == Qt::Key_Left ? -0.1 : 0.1);
}

bool TrackRows::event(QEvent* event) {
    // Here, Copy and Paste are for keys and not for the whole preset.
    const auto isOwn = [&](const QAction* action) {
        return action->shortcut() == static_cast<QKeyEvent*>(event)->keyCombination();
    };
    if (event->type() == QEvent::ShortcutOverride && std::ranges::any_of(actions(), isOwn)) {
        event->accept();
        return true;
    }
    return takeDrop(timeline_, *event, landing_) || QWidget::event(event);
}

}  // namespace storm
