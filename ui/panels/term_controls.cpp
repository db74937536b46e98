#include "ui/panels/term_controls.h"

#include <cmath>

#include "scene/preset/dial/dial.h"
#include "scene/waves/wave_shape.h"
#include "ui/widgets/control.h"
#include "ui/widgets/section.h"

namespace storm {
namespace {

constexpr Range wavelengths = metres(1, 5000).slider(1, 400);

ParameterInfo describe(std::string_view group, std::string_view key, std::string_view label, Range range,
                       std::string_view help) {
    return {{key, label, help, range}, Kind::Number, group, group == "term" ? "Term" : "Sea"};
}

std::vector<Parameter<Wave>> derivedParameters(const TermSelection& selection) {
    const auto number = [](const ParameterInfo& info, double (*get)(const Wave&),
                           const std::function<void(Wave&, double)>& set) {
        return Parameter<Wave>{info, get,
                               [set](Wave& wave, const Value& value) { set(wave, std::get<double>(value)); }};
    };
    return {
        number(
            describe("term", "height", "Height", metres(0, 40).slider(0, 8), "From trough to crest."),
            [](const Wave& wave) { return 2 * wave.amplitude; },
            [](Wave& wave, double height) { wave.amplitude = height / 2; }),
        number(describe("term", "wavelength", "Wavelength", wavelengths, "From crest to crest."), wavelengthOf,
               [&](Wave& wave, double wavelength) {
                   setWavelength(wave, wavelength);
                   if (selection.deepWater) setPeriod(wave, deepWaterPeriod(wavelength));
               }),
        number(describe("term", "direction", "Bearing", bearing, "Where it comes from: 0 is ahead, 90 is starboard."),
               directionOf, setDirection),
        number(describe("term", "period", "Period", between(0.32, 600, "s").slider(0.32, 20),
                        "The time between two crests."),
               periodOf,
               [&](Wave& wave, double period) {
                   setPeriod(wave, period);
                   if (selection.deepWater) setWavelength(wave, deepWaterWavelength(period));
               }),
    };
}

Control* makeTermControl(TermSelection& selection, Parameter<Wave> parameter) {
    parameter.group = "term";
    parameter.groupLabel = "Term";
    Control* control = makeControl(parameter);
    const auto display = [=, &selection] {
        const auto& waves = selection.preset().waves;
        const auto& saved = selection.document().saved().preset.waves;
        const std::size_t index = selection.chosen().empty() ? waves.size() : selection.chosen().front();
        const Wave wave = index < waves.size() ? waves[index] : Wave();
        control->display(parameter.get(wave), parameter.get(index < saved.size() ? saved[index] : wave));
    };
    display();
    QObject::connect(&selection, &TermSelection::changed, control, display);
    QObject::connect(control, &Control::finished, &selection.document(), &Document::finishEdit);
    QObject::connect(control, &Control::edited, &selection, [=, &selection](const Value& value) {
        selection.continueEdit("Change " + control->accessibleName(), [&](Preset& preset) {
            for (const std::size_t index : selection.chosen()) {
                if (parameter.get(preset.waves[index]) != value) parameter.set(preset.waves[index], value);
            }
        });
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
    return control;
}

void showWhile(QWidget* widget, TermSelection& selection, bool oneIsChosen) {
    const auto update = [=, &selection] { widget->setHidden((selection.chosen().size() == 1) != oneIsChosen); };
    if (oneIsChosen) widget->hide();
    QObject::connect(&selection, &TermSelection::changed, widget, update);
    for (const Control* control : widget->findChildren<Control*>()) {
        QObject::connect(control, &Control::wanted, &selection, [=, &selection] {
            if (!widget->isHidden()) return;
            selection.choose(TermSelection::Terms(oneIsChosen && !selection.preset().waves.empty() ? 1 : 0, 0));
        });
    }
}

}  // namespace

QWidget* makeTermControls(TermSelection& selection) {
    auto* section = new Section("term", "Selected term", Section::Style::More);
    for (const auto& parameter : derivedParameters(selection)) section->add(makeTermControl(selection, parameter));
    for (const auto& parameter : waveParameters()) {
        if (parameter.kind != Kind::Number) continue;
        Control* control = makeTermControl(selection, parameter);
        if (parameter.key == "sharpness") {
            section->add(control);
        } else {
            section->addToMore(control);
        }
    }
    showWhile(section, selection, true);
    return section;
}

QWidget* makeMasterControls(TermSelection& selection) {
    auto* section = new Section("master", "Together", Section::Style::More);
    const auto add = [&](double SeaState::*figure, std::string_view key, std::string_view label, Range range,
                         std::string_view help) {
        section->add(makeMasterControl(selection, figure, describe("sea", key, label, range, help)));
    };
    add(&SeaState::height, "height", "Height", metres(0.01, 60).slider(0, 16),
        "The significant height of the selected terms, or of all. Foam keeps its cover.");
    add(&SeaState::wavelength, "wavelength", "Length", wavelengths, "Their mean wavelength.");
    add(&SeaState::speed, "speed", "Speed", between(0.1, 200, "m/s").slider(0, 30), "How fast their crests travel.");
    add(&SeaState::direction, "direction", "Mean bearing", bearing, "Turns them together.");
    add(&SeaState::sharpness, "sharpness", "Sharpness", unitRange, "Peaks their crests.");
    showWhile(section, selection, false);
    return section;
}

QWidget* makeDeepWaterSwitch(TermSelection& selection) {
    return makeFreeControl(
        {{"deepWater", "Period follows length", "Longer waves are slower to repeat, as in deep water."}, Kind::Switch},
        true, [&selection](const Value& on) { selection.deepWater = std::get<bool>(on); });
}

}  // namespace storm
