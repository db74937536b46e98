#include "ui/waves/wave_table_model.h"

#include <algorithm>
#include <cmath>

#include "scene/preset/term_shape.h"
#include "scene/waves/wave_shape.h"
#include "ui/widgets/text.h"
#include "ui/widgets/theme.h"

namespace storm {

namespace {

double numberOf(const Wave& wave, int column) {
    return std::get<double>(WaveTableModel::parameterAt(column).get(wave));
}

QString cellText(const Wave& wave, int column) {
    const Parameter<Wave>& parameter = WaveTableModel::parameterAt(column);
    const double number = numberOf(wave, column);
    if (std::isinf(number)) return "∞";
    if (parameter.isBearing()) return std::isinf(wavelengthOf(wave)) ? "–" : QString::number(number, 'f', 0) + "°";
    const int decimals = parameter.key == "height" ? 2 : number < 100 ? 1 : 0;
    return (number < 1e5 ? QString::number(number, 'f', decimals) : QString::number(number, 'g', 1)) + " " +
           toQt(parameter.range.unit);
}

}  // namespace

WaveTableModel::WaveTableModel(TermSelection& selection, QObject* parent)
    : QAbstractTableModel(parent), selection_(selection) {}

void WaveTableModel::refresh(bool keepsOrder) {
    const std::vector<Wave>& waves = selection_.preset().waves;
    TermSelection::Terms listed;
    for (std::size_t i = 0; i < waves.size(); ++i) {
        if (listsTail_ || !isInTail(waves[i]) || !waves[i].follows || std::ranges::count(selection_.chosen(), i) > 0)
            listed.push_back(i);
    }
    std::ranges::stable_sort(listed, {}, [&](std::size_t term) {
        const double key = sortColumn_ == 0 ? static_cast<double>(term) : numberOf(waves[term], sortColumn_);
        return sortOrder_ == Qt::AscendingOrder ? key : -key;
    });
    if (listed == terms_ || (keepsOrder && std::ranges::is_permutation(listed, terms_))) {
        if (!terms_.empty()) emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        return;
    }
    beginResetModel();
    terms_ = listed;
    endResetModel();
}

int WaveTableModel::rowOf(std::size_t term) const {
    const auto found = std::ranges::find(terms_, term);
    return found == terms_.end() ? -1 : static_cast<int>(found - terms_.begin());
}

const Parameter<Wave>& WaveTableModel::parameterAt(int column) {
    return termShapeParameters()[static_cast<std::size_t>(column - 1)];
}

int WaveTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(terms_.size());
}

int WaveTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : 1 + static_cast<int>(termShapeParameters().size());
}

Qt::ItemFlags WaveTableModel::flags(const QModelIndex& cell) const {
    return QAbstractTableModel::flags(cell) | (cell.column() == 0 ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

QVariant WaveTableModel::headerData(int column, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal) return {};
    const QString arrow = column != sortColumn_ ? "" : sortOrder_ == Qt::AscendingOrder ? "▴" : "▾";
    if (role == Qt::DisplayRole) return arrow + (column == 0 ? "Term" : toQt(parameterAt(column).label));
    if (role != Qt::ToolTipRole) return {};
    return (column == 0 ? "Its place in the file, counted from 0. Clear the tick to mute it."
                        : toQt(parameterAt(column).help)) +
           "\nClick here to sort.";
}

QVariant WaveTableModel::data(const QModelIndex& cell, int role) const {
    const std::size_t term = termAt(cell.row());
    // A view may ask before it has heard that terms are gone.
    if (term >= selection_.preset().waves.size()) return {};
    const Wave& wave = selection_.preset().waves[term];
    const int column = cell.column();
    switch (role) {
        case Qt::DisplayRole:
            return column == 0 ? QString::number(term) : cellText(wave, column);
        case Qt::EditRole:
            return column == 0 ? QVariant() : numberOf(wave, column);
        case Qt::CheckStateRole:
            return column == 0 ? QVariant(wave.enabled ? Qt::Checked : Qt::Unchecked) : QVariant();
        case Qt::TextAlignmentRole:
            return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
        case Qt::ForegroundRole:
            if (column == 0) return wave.follows ? theme::quiet : theme::own;
            if (cellText(wave, column) != cellText(selection_.saved(term), column)) return theme::changed;
            return wave.enabled ? theme::text : theme::quiet;
        default:
            return {};
    }
}

bool WaveTableModel::setData(const QModelIndex& cell, const QVariant& value, int role) {
    const std::size_t term = termAt(cell.row());
    if (role == Qt::CheckStateRole) {
        const bool on = value.toInt() == Qt::Checked;
        selection_.edit(on ? "Unmute Term" : "Mute Term", [&](Preset& preset) { preset.waves[term].enabled = on; });
        return true;
    }
    if (std::ranges::count(selection_.chosen(), term) == 0) selection_.choose({term});
    selection_.continueEdit(parameterAt(cell.column()), [&](double) { return value.toDouble(); });
    selection_.document().finishEdit();
    return true;
}

void WaveTableModel::sort(int column, Qt::SortOrder order) {
    sortColumn_ = std::max(column, 0);
    sortOrder_ = order;
    emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    refresh(false);
}

}  // namespace storm
