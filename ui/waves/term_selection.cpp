#include "ui/waves/term_selection.h"

#include "scene/edit/keying.h"
#include "scene/preset/drift.h"
#include "scene/waves/wave_shape.h"
#include "ui/widgets/text.h"

namespace storm {

TermSelection::TermSelection(Document& document, QObject* parent) : QObject(parent), document_(document) {
    connect(&document, &Document::opened, this, [this] { chosen_.clear(); });
    connect(&document, &Document::changed, this, &TermSelection::follow);
    connect(&document, &Document::playheadMoved, this, [this] {
        if (!pause_.isActive()) followPlayhead();
    });
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &TermSelection::followPlayhead);
    follow();
}

void TermSelection::followPlayhead() {
    if (document_.terms() == preset_.waves && document_.now().wind == preset_.wind) return;
    follow();
    // A table that changed with every frame could not be read.
    pause_.start(150);
}

void TermSelection::follow() {
    const std::size_t count = preset_.waves.size();
    preset_ = document_.now();
    preset_.waves = document_.terms();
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
    document_.edit(name, [&](Preset& preset) { editTerms(preset, document_.time(), change); });
}

void TermSelection::continueEdit(const QString& name, const Document::Change& change) {
    const auto folded = [&](Preset& preset) {
        const Preset before = preset;
        change(preset);
        foldRates(before, preset, document_.time());
    };
    document_.continueEdit(name, [&](Preset& preset) { editTerms(preset, document_.editTime(), folded); });
}

void TermSelection::continueEdit(const Parameter<Wave>& parameter, const std::function<double(double)>& change) {
    continueEdit("Change Term " + toQt(parameter.label), [&](Preset& preset) {
        for (const std::size_t index : chosen_) {
            Wave& wave = preset.waves[index];
            const double before = std::get<double>(parameter.get(wave));
            const double after = change(before);
            if (after == before) continue;
            if (parameter.key == "length" && deepWater) {
                setWavelengthAndPeriod(wave, after);
            } else {
                parameter.set(wave, after);
            }
        }
    });
}

const Wave& TermSelection::saved(std::size_t index) const {
    const std::vector<Wave>& saved = document_.saved().preset.waves;
    const bool isKeyed = preset_.waves != document_.preset().waves;
    const Wave& term = preset_.waves[index];
    if (isKeyed) return term;
    if (saved.size() == preset_.waves.size()) return saved[index];
    // Terms have come or gone, so only those of the dial can be told again.
    const auto same = std::ranges::find(saved, term.dialNumber, &Wave::dialNumber);
    return term.dialNumber > 0 && same != saved.end() ? *same : term;
}

}  // namespace storm
