#include "ui/waves/wave_table.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QTimer>
#include <QToolTip>
#include <algorithm>
#include <cmath>

#include "ui/widgets/number_field.h"
#include "ui/widgets/number_line.h"
#include "ui/widgets/text.h"
#include "ui/widgets/theme.h"

namespace storm {

namespace {

/// Types a number as a `NumberField` does, and frames the cell that typing would go to.
class NumberCell : public QStyledItemDelegate {
public:
    explicit NumberCell(QTableView* table) : QStyledItemDelegate(table), table_(table) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& cell) const override {
        auto* editor = new NumberLine(parent);
        editor->setAccessibleName("Term " + toQt(WaveTableModel::parameterAt(cell.column()).label));
        editor->setAlignment(Qt::AlignRight);
        editor->setStyleSheet("padding: 0");
        return editor;
    }

    void setEditorData(QWidget* editor, const QModelIndex& cell) const override {
        auto* line = static_cast<QLineEdit*>(editor);
        const double number = cell.data(Qt::EditRole).toDouble();
        if (!line->isModified() && std::isfinite(number)) line->setText(QString::number(number, 'g', 5));
    }

    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& cell) const override {
        const auto* line = static_cast<QLineEdit*>(editor);
        if (!line->isModified()) return;
        const Parameter<Wave>& parameter = WaveTableModel::parameterAt(cell.column());
        if (const auto typed = parseTyped(line->text(), parameter); typed && parameter.accepts(*typed)) {
            model->setData(cell, *typed);
        } else {
            QToolTip::showText(line->mapToGlobal(line->rect().bottomLeft()),
                               "It must be " + toQt(parameter.accepted()) + ".");
        }
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& cell) const override {
        QStyleOptionViewItem plain = option;
        plain.state &= ~QStyle::State_HasFocus;
        plain.palette.setColor(QPalette::HighlightedText, cell.data(Qt::ForegroundRole).value<QColor>());
        QStyledItemDelegate::paint(painter, plain, cell);
        if (!table_->hasFocus() || cell != table_->currentIndex()) return;
        painter->setPen(theme::accent);
        painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
    }

private:
    const QTableView* table_;
};

}  // namespace

WaveTable::WaveTable(TermSelection& selection) : selection_(selection), model_(new WaveTableModel(selection, this)) {
    setObjectName("terms");
    setAccessibleName("Wave terms");
    viewport()->setToolTip(
        "Type a number, or drag it sideways. With several rows selected, that changes them all.\n"
        "Orange differs from the saved preset. A green term is yours, and the Beaufort dial leaves it alone.");
    setModel(model_);
    setItemDelegate(new NumberCell(this));
    setSelectionBehavior(SelectRows);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setMouseTracking(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    QHeaderView& header = *horizontalHeader();
    header.setHighlightSections(false);
    header.setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    header.setSectionResizeMode(QHeaderView::Stretch);
    header.setSectionResizeMode(0, QHeaderView::Fixed);
    header.resizeSection(0, fontMetrics().horizontalAdvance("000") + 28);
    header.setSortIndicator(0, Qt::AscendingOrder);
    setSortingEnabled(true);
    // Qt's arrow would cover a name that is aligned right, so the model writes its own.
    header.setSortIndicatorShown(false);
    connect(&selection, &TermSelection::changed, this, &WaveTable::refresh);
    connect(&selection.document(), &Document::opened, this, [this] { sortByColumn(0, Qt::AscendingOrder); });
    connect(model_, &QAbstractItemModel::modelReset, this, &WaveTable::showSelection);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& cell) {
        if (!cell.isValid()) return;
        currentTerm_ = model_->termAt(cell.row());
        currentColumn_ = cell.column();
    });
}

QSize WaveTable::minimumSizeHint() const {
    return {0, horizontalHeader()->sizeHint().height() + 5 * verticalHeader()->defaultSectionSize()};
}

void WaveTable::setListsTail(bool lists) {
    model_->setListsTail(lists);
    refresh();
}

void WaveTable::refresh() {
    // Rows are sorted when the user asks, and never jump because of an edit.
    model_->refresh(true);
    showSelection();
}

void WaveTable::showSelection() {
    const QScopedValueRollback following(isFollowing_, true);
    const TermSelection::Terms& chosen = selection_.chosen();
    QItemSelection rows;
    bool isShown = std::cmp_equal(selectionModel()->selectedRows().size(), chosen.size());
    for (const std::size_t term : chosen) {
        if (model_->rowOf(term) < 0) continue;
        rows.select(cellOf(term, 0), cellOf(term, model_->columnCount() - 1));
        isShown = isShown && selectionModel()->isSelected(cellOf(term, 0));
    }
    if (isShown) return;
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (chosen.empty()) return;
    const std::size_t current = std::ranges::count(chosen, currentTerm_) > 0 ? currentTerm_ : chosen.front();
    selectionModel()->setCurrentIndex(cellOf(current, currentColumn_), QItemSelectionModel::NoUpdate);
    // The panel's controls change with the selection, which gives the table another height.
    QTimer::singleShot(0, this, [this, last = chosen.back()] {
        scrollTo(cellOf(last, 0));
        scrollTo(currentIndex());
    });
}

void WaveTable::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTableView::selectionChanged(selected, deselected);
    if (isFollowing_) return;
    TermSelection::Terms terms;
    for (const QModelIndex& row : selectionModel()->selectedRows()) terms.push_back(model_->termAt(row.row()));
    std::ranges::sort(terms);
    selection_.choose(terms);
}

bool WaveTable::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        // Here, digits are typed and M mutes terms, though the window has other uses for them.
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (startsNumber(key) || key.keyCombination() == QKeyCombination(Qt::Key_M)) event->accept();
    }
    return QTableView::event(event);
}

void WaveTable::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (state() == EditingState) return;
    if (event->keyCombination() == QKeyCombination(Qt::Key_M)) return toggleMute();
    if (key == Qt::Key_Escape) return selection_.choose({});
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        return moveToColumn(currentColumn_ + (key == Qt::Key_Left ? -1 : 1));
    if (!startsNumber(*event) && key != Qt::Key_Return && key != Qt::Key_Enter) return QTableView::keyPressEvent(event);
    if (!currentIndex().isValid()) return;
    moveToColumn(currentColumn_);
    edit(currentIndex());
    if (startsNumber(*event)) QCoreApplication::sendEvent(indexWidget(currentIndex()), event);
}

/// Unlike Qt's own move, it keeps the rows that are selected.
void WaveTable::moveToColumn(int column) {
    const QModelIndex cell = currentIndex().siblingAtColumn(std::clamp(column, 1, model_->columnCount() - 1));
    selectionModel()->setCurrentIndex(cell, QItemSelectionModel::NoUpdate);
}

void WaveTable::toggleMute() {
    selection_.edit("Mute or Unmute Terms", [&](Preset& preset) {
        for (const std::size_t index : selection_.chosen()) preset.waves[index].enabled = !preset.waves[index].enabled;
    });
}

void WaveTable::mousePressEvent(QMouseEvent* event) {
    const QModelIndex cell = indexAt(event->pos());
    const bool isOnNumber =
        event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier && cell.column() > 0;
    const bool wasSelected = selectionModel()->isSelected(cell);
    if (isOnNumber && wasSelected) {
        selectionModel()->setCurrentIndex(cell, QItemSelectionModel::NoUpdate);
    } else {
        QTableView::mousePressEvent(event);
    }
    grab_.reset();
    if (isOnNumber) grab_ = {cell.column(), event->position(), wasSelected};
}

void WaveTable::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton)
        viewport()->setCursor(indexAt(event->pos()).column() > 0 ? Qt::SizeHorCursor : Qt::ArrowCursor);
    if (!grab_) return QTableView::mouseMoveEvent(event);
    const QPointF moved = event->position() - grab_->at;
    if (!grab_->isDragging && moved.manhattanLength() < 5) return;
    // A drag up or down selects rows.
    if (!grab_->isDragging && std::abs(moved.y()) > std::abs(moved.x())) return grab_.reset();
    grab_->isDragging = true;
    dragNumber(moved.x() / (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1));
}

void WaveTable::dragNumber(double pixels) {
    const Parameter<Wave>& parameter = WaveTableModel::parameterAt(grab_->column);
    // Directions turn by one angle. Sizes grow by one factor, so that several terms keep their proportions.
    constexpr double pixelsToDouble = 100;
    constexpr double leastToGrowFrom = 0.02;
    selection_.continueEdit(parameter, [&](double value) {
        if (pixels == 0) return value;
        if (parameter.isBearing()) return std::round(value + pixels / 2);
        const double start =
            std::isinf(value) ? parameter.range.sliderMax : std::max(value, pixels > 0 ? leastToGrowFrom : 0);
        const double tidy = QString::number(start * std::exp2(pixels / pixelsToDouble), 'g', 3).toDouble();
        return std::clamp(tidy, parameter.range.min, parameter.range.max);
    });
}

void WaveTable::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Grab> grab = std::exchange(grab_, std::nullopt);
    if (!grab || !grab->wasSelected) QTableView::mouseReleaseEvent(event);
    if (!grab) return;
    if (grab->isDragging) return selection_.document().finishEdit();
    if (grab->wasSelected && state() != EditingState) edit(currentIndex());
}

}  // namespace storm
