#pragma once

#include <QWidget>

#include "ui/timeline/key_editor.h"

namespace storm {

class Timeline;

/// Under the timeline, a row for each kind of cue and each track, with keys to select and drag.
class TrackRows : public QWidget {
    Q_OBJECT

public:
    TrackRows(Document& document, Transport& transport, Timeline& timeline, KeyEditor& editor);

    [[nodiscard]] bool isEmpty() const { return rows_.empty(); }
    /// Whether a cue is marked as left out.
    [[nodiscard]] bool isLeftOut(std::string_view row, double time) const;
    /// Scrolls a row into sight, and says where a time lies on it.
    QPoint reveal(std::string_view row, double time);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct Marker {
        double time;
        Ease ease;
        /// A cue that comes too soon after others of its kind.
        bool isLeftOut = false;
    };
    /// The row without a name sums up all the tracks.
    struct Row {
        std::string name;
        QString label;
        bool isCue = false;
        std::vector<Marker> markers = {};
    };
    void rebuild();
    void paintRow(QPainter& painter, const Row& row, double middle) const;
    [[nodiscard]] int rowHeight() const { return fontMetrics().height() + 1; }
    /// The markers in an area. One of the summing row stands for all keys at its time.
    [[nodiscard]] KeySelection within(QRectF area) const;
    [[nodiscard]] KeySelection under(QPointF position) const;
    void scrollTo(int first);

    Document& document_;
    Transport& transport_;
    Timeline& timeline_;
    KeyEditor& editor_;
    CopyOnWrite<Animation> shown_;
    std::vector<Row> rows_;
    int firstRow_ = 0;
    QPointF pressedAt_;
    /// What a drag moves, or what a band adds to.
    KeySelection held_;
    enum class Gesture { None, Press, Drag, Band } gesture_ = Gesture::None;
    QRectF band_;
    std::optional<double> landing_;
};

}  // namespace storm
