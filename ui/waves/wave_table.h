#pragma once

#include <QTableView>
#include <optional>

#include "ui/waves/wave_table_model.h"

namespace storm {

/// The terms, edited in place. A number is typed, or dragged sideways, and that acts on all selected rows.
class WaveTable : public QTableView {
    Q_OBJECT

public:
    explicit WaveTable(TermSelection& selection);

    void setListsTail(bool lists);
    /// The cell of a term, which must be listed.
    [[nodiscard]] QModelIndex cellOf(std::size_t term, int column) const {
        return model_->index(model_->rowOf(term), column);
    }

    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    /// A press on a number, which may become a drag of it.
    struct Grab {
        int column;
        QPointF at;
        bool wasSelected;
        bool isDragging = false;
    };

    void refresh();
    void showSelection();
    void dragNumber(double pixels);
    void moveToColumn(int column);
    void toggleMute();

    TermSelection& selection_;
    WaveTableModel* model_;
    std::optional<Grab> grab_;
    /// The cell that the keyboard is on, which outlasts a change of order.
    std::size_t currentTerm_ = 0;
    int currentColumn_ = 1;
    bool isFollowing_ = false;
};

}  // namespace storm
