#include "ui/panels/term_selection.h"

#include "scene/params/motion.h"

namespace storm {

TermSelection::TermSelection(Document& document, QObject* parent)
    : QObject(parent), document_(document), count_(document.preset().waves.size()) {
    connect(&document, &Document::opened, this, [this] { chosen_.clear(); });
    connect(&document, &Document::changed, this, [this] {
        // Once terms have come or gone, a number may be another term's.
        if (std::exchange(count_, document_.preset().waves.size()) != document_.preset().waves.size()) chosen_.clear();
        emit changed();
    });
}

TermSelection::Terms TermSelection::chosenOrAll() const {
    Terms terms = chosen_;
    const auto& waves = document_.preset().waves;
    for (std::size_t i = 0; chosen_.empty() && i < waves.size(); ++i) {
        if (waves[i].enabled) terms.push_back(i);
    }
    return terms;
}

void TermSelection::choose(const Terms& terms) {
    if (std::exchange(chosen_, terms) != terms) emit changed();
}

void TermSelection::continueEdit(const QString& name, const Document::Change& change) {
    document_.continueEdit(name, [&](Preset& preset) {
        const Preset before = preset;
        change(preset);
        foldRates(before, preset, document_.time());
    });
}

}  // namespace storm
