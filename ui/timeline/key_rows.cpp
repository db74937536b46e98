#include "ui/timeline/key_rows.h"

#include <QCoreApplication>
#include <QScrollBar>
#include <QWheelEvent>
#include <algorithm>

#include "ui/timeline/timeline.h"
#include "ui/widgets/theme.h"

namespace storm {

namespace {

void crossOut(QPainter& painter, QPointF centre) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::warning, 2.5));
    for (const QPointF corner : {QPointF(6, 6), QPointF(6, -6)}) painter.drawLine(centre - corner, centre + corner);
}

}  // namespace

KeyRows::KeyRows(Transport& transport, Timeline& timeline, TrackTree& tree, KeyEditor& editor)
    : KeyArea(transport, timeline, tree, editor) {
    setObjectName("keyRows");
    setAccessibleName("Keys and cues");
    setToolTip(
        "Drag a key to move it. Drag over several to select them, and drag a bracket to stretch them.\n"
        "Double-click a key to go there, or a row to add one.\n"
        "A diamond is smooth, a triangle keeps a constant speed, and a square holds.\n"
        "A cue that is crossed out comes too soon after others, and does not happen.");
}

QPoint KeyRows::reveal(std::string_view row, double time) { return {qRound(timeline().toX(time)), tree().reveal(row)}; }

void KeyRows::paintKeys(QPainter& painter, const QRect& area) {
    for (const auto& [row, top] : tree().rowsBetween(area.top(), area.bottom())) {
        if (row->type <= TrackTree::Row::Type::Group)
            painter.fillRect(0, top, width(), tree().rowHeight() - 1, theme::window);
        paintRow(painter, *row, top + tree().rowHeight() / 2.0, area);
    }
}

void KeyRows::paintRow(QPainter& painter, const TrackTree::Row& row, double middle, const QRect& area) {
    using Type = TrackTree::Row::Type;
    const auto inSight = [&](double time) { return std::clamp(timeline().toX(time), 0.0, 1.0 * width()); };
    if (row.type == Type::Track) {
        painter.fillRect(QRectF(QPointF(inSight(row.markers.front().time), middle - 1),
                                QPointF(inSight(row.markers.back().time), middle + 1)),
                         theme::hover);
    }
    const QColor usual = row.type == Type::Cues ? theme::accent : row.type == Type::Track ? theme::key : theme::quiet;
    // Of the markers in each few pixels, one is drawn.
    constexpr int cell = 4;
    for (int from = (area.left() / cell - 3) * cell; from < area.right() + 3 * cell;) {
        const auto marker =
            std::ranges::lower_bound(row.markers, timeline().toTime(from), {}, &TrackTree::Marker::time);
        if (marker == row.markers.end() || timeline().toX(marker->time) > width() + 3 * cell) break;
        const QPointF centre = {timeline().toX(marker->time), middle};
        from = std::max(qFloor(centre.x() / cell) * cell, from) + cell;
        const bool isChosen = std::ranges::any_of(
            row.names, [&](const std::string& name) { return holds(editor().selection(), name, marker->time); });
        markers_.paint(painter, centre, row.type == Type::Cues ? std::nullopt : std::optional(marker->ease),
                       isChosen ? QColor(Qt::white) : usual);
        if (marker->isLeftOut) crossOut(painter, centre);
    }
}

KeySelection KeyRows::within(const QRectF& area) const {
    KeySelection found;
    const auto rows = tree().rowsBetween(area.top(), area.bottom());
    for (const auto& [row, top] : rows) {
        // A band that also covers some tracks of a group means only those.
        const auto isMember = [group = row](const TrackTree::PlacedRow& other) {
            return other.row > group && other.row->type > TrackTree::Row::Type::Group &&
                   std::ranges::count(group->names, other.row->names.front()) > 0;
        };
        if (row->type == TrackTree::Row::Type::Group && std::ranges::any_of(rows, isMember)) continue;
        for (const std::string& name : row->names) {
            const std::vector<TrackTree::Marker>& markers = tree().find(name)->markers;
            const auto first =
                std::ranges::lower_bound(markers, timeline().toTime(area.left()), {}, &TrackTree::Marker::time);
            for (auto marker = first; marker != markers.end() && marker->time <= timeline().toTime(area.right());
                 ++marker)
                found[name].insert(marker->time);
        }
    }
    return found;
}

KeySelection KeyRows::around(QPointF position, double reach) const {
    return within({position - QPointF(reach, 0), position + QPointF(reach, 0)});
}

void KeyRows::addKeyAt(QPointF position) {
    const auto rows = tree().rowsBetween(position.y(), position.y());
    if (rows.empty() || rows.front().row->type != TrackTree::Row::Type::Track) return;
    editor().addKey(std::string(rows.front().row->names.front()), timeline().snapped(timeline().toTime(position.x())));
}

void KeyRows::wheelEvent(QWheelEvent* event) {
    QScrollBar* bar = tree().verticalScrollBar();
    if (event->modifiers() != Qt::NoModifier || event->angleDelta().y() == 0 || bar->maximum() == 0)
        return KeyArea::wheelEvent(event);
    bar->setValue(bar->value() - event->angleDelta().y() * tree().rowHeight() / 60);
}

}  // namespace storm
