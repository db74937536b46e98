#include "ui/waves/term_controls.h"

#include <QStackedWidget>
#include <QVBoxLayout>
#include <cmath>

#include "scene/preset/dial/dial.h"
#include "scene/preset/term_shape.h"
#include "scene/waves/wave_shape.h"
#include "ui/widgets/control.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/section.h"

namespace storm {
namespace {

Control* makeTermControl(TermSelection& selection, Parameter<Wave> parameter) {
    parameter.group = "term";
    parameter.groupLabel = "Term";
    Control* control = makeControl(parameter);
    const auto display = [=, &selection] {
        if (selection.chosen().size() != 1) return;
        const std::size_t index = selection.chosen().front();
        control->display(parameter.get(selection.preset().waves[index]), parameter.get(selection.saved(index)));
    };
    control->display(0.0, 0.0);
    QObject::connect(&selection, &TermSelection::changed, control, display);
    QObject::connect(control, &Control::finished, &selection.document(), &Document::finishEdit);
    QObject::connect(control, &Control::edited, &selection, [=, &selection](const Value& value) {
        selection.continueEdit(parameter, [&](double) { return std::get<double>(value); });
    });
    QObject::connect(control, &Control::wanted, &selection, [&selection] {
        if (selection.chosen().size() != 1 && !selection.preset().waves.empty()) selection.choose({0});
    });
    return control;
}

Control* makeMasterControl(TermSelection& selection, double SeaState::*figure, const ParameterInfo& parameter) {
    Control* control = makeControl(parameter);
    const auto display = [=, &selection] {
        const TermSelection::Terms terms = selection.chosenOrAll();
        const Preset& preset = selection.preset();
        const Preset& saved = selection.document().saved().preset;
        control->setEnabled(!terms.empty());
        control->display(
            stateOf(preset.waves, terms).*figure,
            stateOf(saved.waves.size() == preset.waves.size() ? saved.waves : preset.waves, terms).*figure);
    };
    display();
    QObject::connect(&selection, &TermSelection::changed, control, display);
    QObject::connect(control, &Control::finished, &selection.document(), &Document::finishEdit);
    QObject::connect(control, &Control::edited, &selection, [=, &selection](const Value& value) {
        selection.continueEdit("Change " + control->accessibleName(), [&](Preset& preset) {
            reshape(preset, selection.chosenOrAll(), figure, std::get<double>(value), selection.deepWater);
        });
    });
    QObject::connect(control, &Control::wanted, &selection, [&selection] {
        if (selection.chosen().size() == 1) selection.choose({});
    });
    return control;
}

Section* makeSingleSection(TermSelection& selection) {
    // In some fonts an empty title is less tall, so the table above would shrink at the first selection.
    auto* section = new Section("Term");
    for (const auto& parameter : termShapeParameters()) section->add(makeTermControl(selection, parameter));
    section->add(makeTermControl(selection, *std::ranges::find(waveParameters(), "sharpness", &ParameterInfo::key)));
    return section;
}

QWidget* makeRawNumbers(TermSelection& selection) {
    QWidgetList rows;
    for (const auto& parameter : waveParameters()) {
        if (parameter.kind == Kind::Number && parameter.key != "sharpness")
            rows << makeTermControl(selection, parameter);
    }
    return new Fold("Raw numbers of the term", rows);
}

Section* makeMasterSection(TermSelection& selection) {
    auto* section = new Section({});
    const auto add = [&](double SeaState::*figure, std::string_view key, std::string_view label, Range range,
                         std::string_view help) {
        section->add(makeMasterControl(selection, figure, {{key, label, help, range}, Kind::Number, "sea", "Sea"}));
    };
    add(&SeaState::height, "height", "Significant height", metres(0.01, 60).slider(0, 16),
        "Scales the heights of the selected terms, or of all. For the whole sea, foam levels that follow the dial move "
        "with it.");
    add(&SeaState::wavelength, "wavelength", "Mean length", wavelengths, "Scales their lengths.");
    add(&SeaState::direction, "direction", "Mean direction", bearing, "Turns them together.");
    add(&SeaState::speed, "speed", "Speed of crests", between(0.1, 200, "m/s").slider(0, 30),
        "Scales their periods, and with them how fast their crests travel.");
    add(&SeaState::sharpness, "sharpness", "Mean sharpness", unitRange, "Peaks their crests.");
    return section;
}

}  // namespace

QWidget* makeTermControls(TermSelection& selection) {
    Section* single = makeSingleSection(selection);
    Section* master = makeMasterSection(selection);
    auto* pages = new QStackedWidget;
    pages->addWidget(master);
    pages->addWidget(single);
    QWidget* raw = makeRawNumbers(selection);
    const auto follow = [=, &selection] {
        const TermSelection::Terms& chosen = selection.chosen();
        if (chosen.size() == 1) single->setTitle(QString("Term %1").arg(chosen.front()));
        master->setTitle(chosen.empty() ? "All terms at once"
                                        : QString("%1 selected terms at once").arg(chosen.size()));
        pages->setCurrentWidget(chosen.size() == 1 ? single : master);
        raw->setEnabled(chosen.size() == 1);
    };
    follow();
    QObject::connect(&selection, &TermSelection::changed, pages, follow);

    Control* link = makeFreeControl(
        {{"deepWater", "Length also changes the period",
          "A shorter wave gets a shorter period, as in deep water. Switch it off to change the length alone."},
         Kind::Switch},
        true, [&selection](const Value& on) { selection.deepWater = std::get<bool>(on); });
    auto* controls = new QWidget;
    stack(*controls, {pages, link, raw}, 2);
    return controls;
}

}  // namespace storm
