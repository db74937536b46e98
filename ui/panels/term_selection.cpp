#include "ui/panels/term_selection.h"

#include "scene/params/keying.h"
#include "scene/params/motion.h"
#include "ui/widgets/text.h"

namespace storm {

TermSelection::TermSelection(Document& document, QObject* parent) : QObject(parent), document_(document) {
    connect(&document, &Document::opened, this, [this] { chosen_.clear(); });
    connect(&document, &Document::changed, this, &TermSelection::follow);
    connect(&document, &Document::playheadMoved, this, [this] {
        if (termsAt(document_.preset(), document_.editTime()) != preset_.waves) follow();
    });
    follow();
}

void TermSelection::follow() {
    const std::size_t count = preset_.waves.size();
    preset_ = document_.preset();
    preset_.waves = termsAt(document_.preset(), document_.editTime());
    // Once terms have come or gone, a number may be another term's.
    if (count != preset_.waves.size()) chosen_.clear();
    emit changed();
}

TermSelection::Terms TermSelection::chosenOrAll() const {
    Terms terms = chosen_;
    const auto& waves = preset_.waves;
    for (std::size_t i = 0; chosen_.empty() && i < waves.size(); ++i) {
        if (waves[i].enabled) terms.push_back(i);
    }
    return terms;
}

void TermSelection::choose(const Terms& terms) {
    if (std::exchange(chosen_, terms) != terms) emit changed();
}

void TermSelection::edit(const QString& name, const Document::Change& change) {
    document_.edit(name,
                   [&](Preset& preset) { document_.remarkOnEdit(toQt(editTerms(preset, document_.time(), change))); });
}

void TermSelection::continueEdit(const QString& name, const Document::Change& change) {
    const auto folded = [&](Preset& preset) {
        const Preset before = preset;
        change(preset);
        foldRates(before, preset, document_.time());
    };
    document_.continueEdit(
        name, [&](Preset& preset) { document_.remarkOnEdit(toQt(editTerms(preset, document_.editTime(), folded))); });
}

}  // namespace storm
