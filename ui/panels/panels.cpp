#include "ui/panels/panels.h"

#include <QDockWidget>
#include <QScrollArea>
#include <QVBoxLayout>

#include "ui/panels/parameter_section.h"
#include "ui/panels/term_controls.h"
#include "ui/panels/term_list.h"
#include "ui/viewport.h"

namespace storm {
namespace {

QDockWidget* makeDock(const QString& title, const QList<QWidget*>& sections) {
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins(8, 2, 8, 8);
    layout->setSpacing(8);
    for (QWidget* section : sections) layout->addWidget(section);
    layout->addStretch();

    auto* scroller = new QScrollArea;
    scroller->setWidget(column);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setMinimumWidth(19 * column->fontMetrics().height());
    auto* dock = new QDockWidget(title);
    dock->setObjectName(title);
    dock->setWidget(scroller);
    return dock;
}

QWidget* makeWavesSection(Document& document, Viewport& /*viewport*/) {
    auto* section = new Section("Waves", "Waves");
    auto& selection = *new TermSelection(document, section);
    section->add(new TermList(selection));
    section->add(makeMasterControls(selection));
    section->add(makeTermControls(selection));
    section->add(makeDeepWaterSwitch(selection));
    return section;
}

}  // namespace

QList<QDockWidget*> makePanels(Document& document, Viewport& viewport) {
    const auto group = [&](std::string_view name) { return makeParameterSection(document, name); };
    return {
        makeDock("Sea", {group("beaufort"), makeWavesSection(document, viewport), group("foam"), group("water")}),
        makeDock("Ship", {group("ship"), group("lantern"), group("creatures")}),
        makeDock("Weather",
                 {group("wind"), group("rain"), group("lightning"), group("sun"), group("sky"), group("fog")}),
        makeDock("Grade", {group("grade")}),
        makeDock("Scene", {group(""), group("camera")}),
    };
}

}  // namespace storm
