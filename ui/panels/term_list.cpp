#include "ui/panels/term_list.h"

#include <QAction>
#include <QHeaderView>
#include <QKeyEvent>
#include <QToolButton>
#include <QTreeWidget>
#include <cmath>

#include "scene/preset/dial/dial.h"
#include "scene/waves/wave_shape.h"
#include "ui/panels/key_diamond.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/section.h"
#include "ui/widgets/theme.h"

namespace storm {
namespace {

QString figure(double value, int decimals, const char* unit) {
    return std::isinf(value) ? "∞" : QString::number(value, value < 1e5 ? 'f' : 'g', decimals) + unit;
}

}  // namespace

TermList::TermList(TermSelection& selection)
    : selection_(selection),
      table_(new QTreeWidget),
      add_(makeIconButton(icon(Glyph::Add), "Add a swell")),
      duplicate_(makeIconButton(icon(Glyph::Duplicate), "Duplicate the selected terms")),
      remove_(makeIconButton(icon(Glyph::Remove), "Remove the selected terms")),
      solo_(makeIconButton(icon(Glyph::Solo), "Solo: show only the selected terms")),
      dial_(makeIconButton(icon(Glyph::Dial), "Hand back to the dial")),
      tail_(new QToolButton),
      all_(makeIconButton(icon(Glyph::Close), "Deselect")) {
    table_->setObjectName("terms");
    table_->setAccessibleName("Wave terms");
    table_->setHeaderLabels({"Height", "Length", "Bearing", "Period"});
    table_->setRootIsDecorated(false);
    table_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    table_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const int rowHeight = fontMetrics().height() + 4;
    table_->header()->setFixedHeight(rowHeight);
    table_->setFixedHeight(6 * rowHeight);
    table_->header()->setStretchLastSection(false);
    table_->header()->setSectionResizeMode(QHeaderView::Stretch);
    table_->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    table_->header()->setDefaultAlignment(Qt::AlignRight);
    table_->addAction("Remove", QKeySequence::Delete, this, &TermList::remove)->setShortcutContext(Qt::WidgetShortcut);
    table_->installEventFilter(this);
    solo_->setCheckable(true);
    dial_->setToolTip(
        "Green terms are yours, and the Beaufort dial leaves them alone. This hands the selected ones back.\n"
        "With none selected, it restores all of the dial's terms, and keeps those that you added to them.");
    tail_->setCheckable(true);
    tail_->setToolTip("Lists the dial's tail of short terms too");

    all_->setToolTip("Deselect, so that the controls below act on the whole sea");

    stack(*this,
          {table_, makeRow({add_, duplicate_, remove_, solo_, dial_, nullptr, tail_, all_,
                            new KeyDiamond(selection.document(), std::string(termsPath), "Waves")})},
          2);

    connect(add_, &QToolButton::clicked, this, &TermList::add);
    connect(duplicate_, &QToolButton::clicked, this, &TermList::duplicate);
    connect(remove_, &QToolButton::clicked, this, &TermList::remove);
    connect(dial_, &QToolButton::clicked, this, &TermList::handBack);
    connect(solo_, &QToolButton::toggled, this, &TermList::refresh);
    connect(tail_, &QToolButton::toggled, this, &TermList::refresh);
    connect(all_, &QToolButton::clicked, this, [this] { selection_.choose({}); });
    connect(&selection, &TermSelection::changed, this, &TermList::refresh);
    connect(table_, &QTreeWidget::itemSelectionChanged, this, [this] {
        TermSelection::Terms terms;
        for (QTreeWidgetItem* item : table_->selectedItems())
            terms.push_back(static_cast<std::size_t>(table_->indexOfTopLevelItem(item)));
        std::ranges::sort(terms);
        selection_.choose(terms);
    });
    connect(table_, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        const bool on = item->checkState(0) == Qt::Checked;
        const auto index = static_cast<std::size_t>(table_->indexOfTopLevelItem(item));
        selection_.edit(on ? "Unmute Term" : "Mute Term", [&](Preset& preset) { preset.waves[index].enabled = on; });
    });
    refresh();
}

bool TermList::eventFilter(QObject* /*watched*/, QEvent* event) {
    // Here, M mutes terms and not the sound.
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || static_cast<QKeyEvent*>(event)->keyCombination() != QKeyCombination(Qt::Key_M)) return false;
    if (event->type() == QEvent::KeyPress) toggleMute();
    event->accept();
    return true;
}

void TermList::refresh() {
    const auto& waves = selection_.preset().waves;
    const TermSelection::Terms chosen = selection_.chosen();

    const QSignalBlocker blocker(table_);
    while (std::cmp_greater(table_->topLevelItemCount(), waves.size()))
        delete table_->topLevelItem(table_->topLevelItemCount() - 1);
    for (std::size_t i = 0; i < waves.size(); ++i) {
        QTreeWidgetItem* item = table_->topLevelItem(static_cast<int>(i));
        if (item == nullptr) item = new QTreeWidgetItem(table_);
        const Wave& wave = waves[i];
        const bool isChosen = std::ranges::count(chosen, i) > 0;
        item->setHidden(isInTail(wave) && wave.follows && !tail_->isChecked() && !isChosen);
        if (isChosen && !item->isSelected()) table_->scrollToItem(item);
        item->setSelected(isChosen);
        if (item->isHidden()) continue;

        const QStringList cells = {
            figure(2 * wave.amplitude, 2, " m"), figure(wavelengthOf(wave), wavelengthOf(wave) < 10 ? 1 : 0, " m"),
            std::isinf(wavelengthOf(wave)) ? "–" : figure(directionOf(wave), 0, "°"), figure(periodOf(wave), 1, " s")};
        for (int column = 0; column < cells.size(); ++column) {
            item->setText(column, cells[column]);
            item->setSizeHint(column, {column == 0 ? fontMetrics().horizontalAdvance("00.00 m") + 30 : 0,
                                       table_->header()->height()});

            item->setForeground(column, wave.follows ? theme::text : theme::own);
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        }
        item->setCheckState(0, wave.enabled ? Qt::Checked : Qt::Unchecked);
    }

    const auto inTail = std::ranges::count_if(waves, isInTail);
    tail_->setText(QString("%1 Short").arg(inTail));
    tail_->setHidden(inTail == 0);
    add_->setEnabled(waves.size() + swellFrom(0).size() <= maxWaves);
    duplicate_->setEnabled(!chosen.empty() && waves.size() + chosen.size() <= maxWaves);
    for (QToolButton* button : {remove_, solo_, all_}) button->setEnabled(!chosen.empty());
    const auto canGoBack = [&](std::size_t index) { return canHandBack(selection_.preset(), waves[index]); };
    dial_->setEnabled(chosen.empty() ? hasHandWork(selection_.document().preset())
                                     : std::ranges::any_of(chosen, canGoBack));
    if (chosen.empty()) solo_->setChecked(false);
    selection_.document().setSolo(solo_->isChecked() ? chosen : TermSelection::Terms());
}

void TermList::append(const QString& name, const std::vector<Wave>& waves) {
    TermSelection::Terms added;
    selection_.edit(name, [&](Preset& preset) {
        for (const Wave& wave : waves) {
            added.push_back(preset.waves.size());
            preset.waves.push_back(wave);
        }
    });
    selection_.choose(added);
}

void TermList::add() {
    // A long swell across the wind is the term that a sea most often lacks.
    append("Add Swell", swellFrom(selection_.preset().wind.direction + 90));
}

void TermList::duplicate() {
    std::vector<Wave> copies;
    for (const std::size_t index : selection_.chosen()) copies.push_back(selection_.preset().waves[index]);
    for (Wave& copy : copies) copy.dialNumber = 0;
    append("Duplicate Terms", copies);
}

void TermList::handBack() {
    const double time = selection_.document().time();
    selection_.edit("Hand Terms to the Dial", [&, chosen = selection_.chosen()](Preset& preset) {
        if (chosen.empty()) return handBackSea(preset, time);
        handBackTerms(preset, chosen, time);
    });
}

void TermList::toggleMute() {
    selection_.edit("Mute or Unmute Terms", [&](Preset& preset) {
        for (const std::size_t index : selection_.chosen()) preset.waves[index].enabled = !preset.waves[index].enabled;
    });
}

void TermList::remove() {
    const TermSelection::Terms doomed = selection_.chosen();
    selection_.choose({});
    selection_.edit("Remove Terms", [&](Preset& preset) {
        for (std::size_t i = doomed.size(); i-- > 0;)
            preset.waves.erase(preset.waves.begin() + static_cast<std::ptrdiff_t>(doomed[i]));
    });
}

}  // namespace storm
