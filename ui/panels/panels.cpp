#include "ui/panels/panels.h"

#include <QDockWidget>
#include <QScrollArea>
#include <QToolButton>
#include <QVBoxLayout>

#include "ui/panels/camera_section.h"
#include "ui/panels/compass.h"
#include "ui/panels/grade_section.h"
#include "ui/panels/level_meter.h"
#include "ui/panels/parameter_section.h"
#include "ui/panels/sea_profile.h"
#include "ui/panels/term_controls.h"
#include "ui/panels/term_list.h"
#include "ui/view/viewport.h"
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

QDockWidget* makeGradePanel(Document& document, Viewport& viewport) {
    QDockWidget* dock = makePanel("Grade", {makeGradeSection(document, viewport)});
    QObject::connect(dock, &QDockWidget::visibilityChanged, &viewport, &Viewport::setWantsHistogram);
    return dock;
}

}  // namespace

QList<QDockWidget*> makePanels(Document& document, Transport& transport, Viewport& viewport, SoundOutput& sound) {
    Section* mix = makeParameterSection(document, "sound");
    mix->addAfter(nullptr, new LevelMeter(sound, transport));
    const auto group = [&](std::string_view name) { return makeParameterSection(document, name); };
    return {
        makePanel("Sea", {group("beaufort"), group("water"), group("foam"), makeWavesSection(document, transport)}),
        makePanel("Ship", {group("ship"), group("lantern"), group("creatures")}),
        makePanel("Weather",
                  {group("wind"), group("rain"), group("lightning"), group("sun"), group("sky"), group("fog")}),
        makeGradePanel(document, viewport),
        makePanel("Sound", {mix}),
        makePanel("Scene", {group(""), makeCameraSection(document, transport)}),
    };
}

}  // namespace storm
