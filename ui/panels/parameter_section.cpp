#include "ui/panels/parameter_section.h"

#include "scene/params/editing.h"
#include "ui/widgets/control.h"
#include "ui/widgets/text.h"

namespace storm {
namespace {

Control* makeBoundControl(Document& document, const Parameter<Preset>& parameter) {
    Control* control = makeControl(parameter);
    control->setDefault(parameter.get(Preset()));
    const auto display = [=, &document, &parameter] {
        control->display(parameter.get(document.preset()), parameter.get(document.saved().preset));
    };
    display();
    QObject::connect(&document, &Document::changed, control, display);
    QObject::connect(control, &Control::finished, &document, &Document::finishEdit);
    QObject::connect(control, &Control::edited, &document, [=, &document, &parameter](const Value& value) {
        document.continueEdit("Change " + control->accessibleName(), [&](Preset& preset) {
            document.remarkOnEdit(toQt(adjust(preset, parameter, value, document.time())));
        });
    });
    return control;
}

}  // namespace

Section* makeParameterSection(Document& document, std::string_view group) {
    const auto& parameters = presetParameters();
    const QString title =
        group.empty() ? "Preset" : toQt(std::ranges::find(parameters, group, &ParameterInfo::group)->groupLabel);
    auto* section = new Section(title, title);
    for (const auto& parameter : parameters) {
        if (parameter.group != group || parameter.prominence == Prominence::Hidden) continue;
        Control* control = makeBoundControl(document, parameter);
        parameter.prominence == Prominence::Main ? section->add(control) : section->addToMore(control);
    }
    return section;
}

}  // namespace storm
