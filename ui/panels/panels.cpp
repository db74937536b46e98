#include "ui/panels/panels.h"

#include <QDockWidget>
#include <QScrollArea>
#include <QToolButton>
#include <QVBoxLayout>

#include "ui/panels/camera_section.h"
#include "ui/panels/compass.h"
#include "ui/panels/level_meter.h"
#include "ui/panels/parameter_section.h"
#include "ui/panels/sea_profile.h"
#include "ui/panels/term_controls.h"
#include "ui/panels/term_list.h"
#include "ui/view/viewport.h"
#include "ui/widgets/curve_editor.h"
#include "ui/widgets/dock.h"

namespace storm {
namespace {

QDockWidget* makePanel(const QString& title, std::initializer_list<QWidget*> sections) {
    auto* column = new QWidget;
    // So that a click anywhere enters a typed number first.
    column->setFocusPolicy(Qt::ClickFocus);
    QVBoxLayout* layout = stack(*column, sections, 6);
    layout->setContentsMargins(8, 0, 8, 8);
    layout->addStretch();

    auto* scroller = new QScrollArea;
    scroller->setWidget(column);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setMinimumWidth(20 * column->fontMetrics().height());
    return makeDock(title, scroller);
}

QWidget* makeWavesSection(Document& document, Transport& transport) {
    auto* section = new Section("Waves", "Waves");
    auto& selection = *new TermSelection(document, section);
    section->add(makeRow({new Compass(selection), new SeaProfile(transport)}));
    section->add(new TermList(selection));
    section->add(makeMasterControls(selection));
    section->add(makeTermControls(selection));
    section->add(makeDeepWaterSwitch(selection));
    return section;
}

QWidget* makeCurveShapes(Document& document) {
    const auto shape = [&](const QString& name, const Curve& curve) {
        QToolButton* button = makeChoiceButton(name);
        button->setAccessibleName(name + " curve");
        button->setToolTip("Starts the curve afresh");
        QObject::connect(button, &QToolButton::clicked, &document, [=, &document] {
            document.edit(name + " Curve", [&](Preset& preset) { preset.grade.curve = curve; });
        });
        return button;
    };
    return makeRow({shape("Flat", {{{0, 0}, {1, 1}}}), shape("Soft", Grade().curve),
                    shape("Hard", {{{0, 0}, {0.25, 0.14}, {0.7, 0.8}, {1, 1}}}),
                    shape("Faded", {{{0, 0.08}, {0.3, 0.28}, {0.75, 0.76}, {1, 0.93}}}),
                    shape("Night", {{{0, 0}, {0.4, 0.24}, {0.8, 0.68}, {1, 1}}})});
}

QDockWidget* makeGradePanel(Document& document, Viewport& viewport) {
    Section* section = makeParameterSection(document, "grade");
    auto* curve = section->findChild<CurveEditor*>();
    section->addAfter(curve, makeCurveShapes(document));
    QDockWidget* dock = makePanel("Grade", {section});
    QObject::connect(dock, &QDockWidget::visibilityChanged, &viewport, &Viewport::setWantsHistogram);
    QObject::connect(&viewport, &Viewport::drawn, curve,
                     [curve, &viewport] { curve->setHistogram(viewport.picture().histogram); });
    return dock;
}

}  // namespace

QList<QDockWidget*> makePanels(Document& document, Transport& transport, Viewport& viewport, SoundOutput& sound) {
    Section* mix = makeParameterSection(document, "sound");
    mix->addAfter(nullptr, new LevelMeter(sound, transport));
    const auto group = [&](std::string_view name) { return makeParameterSection(document, name); };
    return {
        makePanel("Sea", {group("beaufort"), makeWavesSection(document, transport), group("foam"), group("water")}),
        makePanel("Ship", {group("ship"), group("lantern"), group("creatures")}),
        makePanel("Weather",
                  {group("wind"), group("rain"), group("lightning"), group("sun"), group("sky"), group("fog")}),
        makeGradePanel(document, viewport),
        makePanel("Sound", {mix}),
        makePanel("Scene", {group(""), makeCameraSection(document, transport)}),
    };
}

}  // namespace storm
