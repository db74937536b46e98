#pragma once

#include "ui/timeline/key_area.h"
#include "ui/timeline/key_markers.h"
#include "ui/timeline/track_tree.h"

namespace storm {

/// The keys and cues, in a row beside each name of the tree. A group's row stands for all that is in it.
class KeyRows : public KeyArea {
    Q_OBJECT

public:
    KeyRows(Transport& transport, Timeline& timeline, TrackTree& tree, KeyEditor& editor);

    /// Scrolls a row into sight, and says where a time lies on it.
    QPoint reveal(std::string_view row, double time);

protected:
    void paintKeys(QPainter& painter, const QRect& area) override;
    [[nodiscard]] KeySelection within(const QRectF& area) const override;
    [[nodiscard]] KeySelection around(QPointF position, double reach) const override;
    void addKeyAt(QPointF position) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void paintRow(QPainter& painter, const TrackTree::Row& row, double middle, const QRect& area);

    KeyMarkers markers_;
};

}  // namespace storm
