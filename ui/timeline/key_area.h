#pragma once

#include <QWidget>
#include <optional>

#include "ui/timeline/key_editor.h"

namespace storm {

class Timeline;
class TrackTree;

/// What the rows of keys and the curves share: the playhead, and selecting, dragging and stretching keys.
class KeyArea : public QWidget {
    Q_OBJECT

public:
    KeyArea(Transport& transport, Timeline& timeline, TrackTree& tree, KeyEditor& editor);

    [[nodiscard]] KeyEditor& editor() const { return editor_; }
    /// Where the handle is that stretches the selection's start, or its end.
    [[nodiscard]] std::optional<double> handleX(bool isEnd) const;

protected:
    /// Only what lies in `area` needs to be painted.
    virtual void paintKeys(QPainter& painter, const QRect& area) = 0;
    [[nodiscard]] virtual KeySelection within(const QRectF& area) const = 0;
    /// What a click takes, if it is within `reach` pixels.
    [[nodiscard]] virtual KeySelection around(QPointF position, double reach) const = 0;
    /// How a drag by this many pixels upward changes values, if it does.
    [[nodiscard]] virtual KeyEditor::Revalue raisedBy(double /*pixels*/) const { return {}; }
    /// Adds a key to the track that is here, if any.
    virtual void addKeyAt(QPointF position) = 0;

    [[nodiscard]] Timeline& timeline() const { return timeline_; }
    [[nodiscard]] TrackTree& tree() const { return tree_; }

    [[nodiscard]] bool isDragging() const { return gesture_ > Gesture::Band; }

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    enum class Gesture { None, Press, Band, Move, StretchStart, StretchEnd };

    [[nodiscard]] KeySelection under(QPointF position) const;
    [[nodiscard]] Gesture handleUnder(QPointF position) const;
    /// The time that `time` is dragged to.
    [[nodiscard]] double dragged(double time, double pixels) const;
    void followPlayhead();

    Transport& transport_;
    Timeline& timeline_;
    TrackTree& tree_;
    KeyEditor& editor_;
    Gesture gesture_ = Gesture::None;
    QPointF pressedAt_;
    /// What a band adds to.
    KeySelection beforeBand_;
    QRectF band_;
    int playheadX_ = 0;
    std::optional<double> landing_;
};

}  // namespace storm
