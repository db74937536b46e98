#pragma once

#include <QAbstractTableModel>

#include "ui/waves/term_selection.h"

namespace storm {

/// A row for each term that is listed: its number with a tick that mutes it, and then `termShapeParameters`.
class WaveTableModel : public QAbstractTableModel {
public:
    WaveTableModel(TermSelection& selection, QObject* parent);

    /// Shows the terms as they are now. With `keepsOrder`, rows stay where they are, even if that is no longer sorted.
    void refresh(bool keepsOrder);
    /// Whether it lists the dial's short terms too.
    void setListsTail(bool lists) { listsTail_ = lists; }

    [[nodiscard]] std::size_t termAt(int row) const { return terms_[static_cast<std::size_t>(row)]; }
    /// Or -1.
    [[nodiscard]] int rowOf(std::size_t term) const;
    /// For any column but the first.
    [[nodiscard]] static const Parameter<Wave>& parameterAt(int column);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& cell) const override;
    [[nodiscard]] QVariant headerData(int column, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] QVariant data(const QModelIndex& cell, int role) const override;
    /// A number goes to that column of every selected term.
    bool setData(const QModelIndex& cell, const QVariant& value, int role) override;
    void sort(int column, Qt::SortOrder order) override;

private:
    TermSelection& selection_;
    TermSelection::Terms terms_;
    bool listsTail_ = false;
    int sortColumn_ = 0;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
};

}  // namespace storm
