#include "ui/panels/panels.h"

#include <QScrollArea>
#include <QVBoxLayout>

#include "ui/camera/camera_panel.h"
#include "ui/panels/grade_section.h"
#include "ui/panels/level_meter.h"
#include "ui/panels/panel_groups.h"
#include "ui/panels/parameter_section.h"
#include "ui/panels/ship_section.h"
#include "ui/view/viewport.h"
#include "ui/waves/waves_panel.h"
#include "ui/widgets/dock.h"
#include "ui/widgets/section.h"

namespace storm {

namespace {

QDockWidget* makePanel(const QString& title, const QWidgetList& sections) {
    auto* column = new QWidget;
    // So that a click anywhere enters a typed number first.
    column->setFocusPolicy(Qt::ClickFocus);
    QVBoxLayout* layout = stack(*column, {}, 6);
    layout->setContentsMargins(8, 0, 8, 8);
    for (QWidget* section : sections) layout->addWidget(section);
    // A section that expands takes the spare height instead.
    if (!layout->expandingDirections().testFlag(Qt::Vertical)) layout->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setWidget(column);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setMinimumWidth(20 * column->fontMetrics().height());
    return makeDock(title, scroller);
}

}  // namespace

QList<QDockWidget*> makePanels(Document& document, Transport& transport, Viewport& viewport, SoundOutput& sound,
                               CameraEditor& camera, ModelMonitor& models) {
    const auto makeSection = [&](std::string_view group) -> QWidget* {
        if (group == "waves") return new WavesPanel(document, transport);
        if (group == "camera") return new CameraPanel(document, transport, viewport, camera);
        if (group == "ship") return makeShipSection(document, models);
        if (group == "lantern") return makeLanternSection(document);
        if (group == "grade") return makeGradeSection(document, viewport);
        Section* section = makeParameterSection(document, group);
        if (group == "sound") section->addAfter(nullptr, new LevelMeter(sound, transport));
        return section;
    };
    QList<QDockWidget*> docks;
    for (const PanelGroups& panel : panelGroups()) {
        QWidgetList sections;
        for (const std::string_view group : panel.groups) sections << makeSection(group);
        QDockWidget* dock = docks.emplace_back(makePanel(panel.title, sections));
        if (panel.groups.front() == "grade")
            QObject::connect(dock, &QDockWidget::visibilityChanged, &viewport, &Viewport::setWantsHistogram);
        if (panel.groups.front() == "ship") QObject::connect(&models, &ModelMonitor::taken, dock, &QWidget::raise);
        if (auto* waves = dock->findChild<WavesPanel*>())
            QObject::connect(dock, &QDockWidget::visibilityChanged, waves, &WavesPanel::setInSight);
    }
    return docks;
}

}  // namespace storm
