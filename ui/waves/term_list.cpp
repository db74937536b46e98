#include "ui/waves/term_list.h"

#include <QAction>
#include <QToolButton>
#include <cmath>

#include "scene/preset/dial/dial.h"
#include "scene/waves/wave_shape.h"
#include "ui/panels/key_diamond.h"
#include "ui/waves/wave_table.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/section.h"

namespace storm {
TermList::TermList(TermSelection& selection)
    : selection_(selection),
      table_(new WaveTable(selection)),
      add_(makeIconButton(icon(Glyph::Add), "Add a swell")),
      duplicate_(makeIconButton(icon(Glyph::Duplicate), "Duplicate the selected terms")),
      remove_(makeIconButton(icon(Glyph::Remove), "Remove the selected terms")),
      solo_(makeIconButton(icon(Glyph::Solo), "Solo: show only the selected terms")),
      dial_(makeIconButton(icon(Glyph::Dial), "Hand back to the dial")),
      tail_(new QToolButton),
      all_(makeIconButton(icon(Glyph::Close), "Deselect")) {
    table_->addAction("Remove", QKeySequence::Delete, this, &TermList::remove)->setShortcutContext(Qt::WidgetShortcut);

    solo_->setCheckable(true);
    dial_->setToolTip(
        "Terms with a green number are yours, and the Beaufort dial leaves them alone. This hands the selected ones "
        "back.\n"
        "With none selected, it restores all of the dial's terms, and keeps those that you added to them.");
    tail_->setCheckable(true);
    tail_->setToolTip("The dial also writes many short terms, for ripples. This lists them too.");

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
    connect(tail_, &QToolButton::toggled, table_, &WaveTable::setListsTail);
    connect(all_, &QToolButton::clicked, this, [this] { selection_.choose({}); });
    connect(&selection, &TermSelection::changed, this, &TermList::refresh);
    refresh();
}

void TermList::refresh() {
    const auto& waves = selection_.preset().waves;
    const TermSelection::Terms chosen = selection_.chosen();
    const auto inTail = std::ranges::count_if(waves, isInTail);
    tail_->setText(QString("List %1 ripples").arg(inTail));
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

void TermList::remove() {
    const TermSelection::Terms doomed = selection_.chosen();
    selection_.choose({});
    selection_.edit("Remove Terms", [&](Preset& preset) {
        for (std::size_t i = doomed.size(); i-- > 0;)
            preset.waves.erase(preset.waves.begin() + static_cast<std::ptrdiff_t>(doomed[i]));
    });
}

}  // namespace storm
