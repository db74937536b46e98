#include "ui/panels/grade_section.h"

#include <QButtonGroup>
#include <QLayout>
#include <QStackedWidget>
#include <QToolButton>

#include "ui/panels/parameter_section.h"
#include "ui/view/viewport.h"
#include "ui/widgets/curve_editor.h"
#include "ui/widgets/tint_wheel.h"

namespace storm {
namespace {

QWidget* makeCurveShapes(Document& document, QStackedWidget* pages) {
    const auto shape = [&](const QString& name, const Curve& curve) {
        QToolButton* button = makeChoiceButton(name);
        button->setAccessibleName(name + " curve");
        button->setToolTip("Starts the curve afresh");
        QObject::connect(button, &QToolButton::clicked, &document, [=, &document] {
            document.setAtPlayhead(name + " Curve",
                                   *findParameter(pages->currentWidget()->findChild<Control*>()->parameter().path()),
                                   curve);
            document.finishEdit();
        });
        return button;
    };
    return makeRow({shape("Flat", {{{0, 0}, {1, 1}}}), shape("Soft", Grade().curve),
                    shape("Hard", {{{0, 0}, {0.25, 0.14}, {0.7, 0.8}, {1, 1}}}),
                    shape("Faded", {{{0, 0.08}, {0.3, 0.28}, {0.75, 0.76}, {1, 0.93}}}),
                    shape("Night", {{{0, 0}, {0.4, 0.24}, {0.8, 0.68}, {1, 1}}})});
}

QWidget* makeCurves(Document& document, Viewport& viewport) {
    auto* pages = new QStackedWidget;
    auto* tabs = new QButtonGroup(pages);
    QWidget* row = makeRow({});
    for (const auto& [path, name] : {std::pair("grade.curve"_path, "All"),
                                     {"grade.red"_path, "Red"},
                                     {"grade.green"_path, "Green"},
                                     {"grade.blue"_path, "Blue"}}) {
        auto* curve = new CurveEditor(*findParameter(path));
        QToolButton* tab = makeChoiceButton(name);
        tab->setCheckable(true);
        tab->setChecked(pages->count() == 0);
        tabs->addButton(tab, pages->addWidget(bindToDocument(curve, document)));
        row->layout()->addWidget(tab);
        QObject::connect(curve, &Control::wanted, tab, &QToolButton::click);
        QObject::connect(&viewport, &Viewport::drawn, curve,
                         [curve, &viewport] { curve->setHistogram(viewport.picture().histogram); });
    }
    QObject::connect(tabs, &QButtonGroup::idClicked, pages, &QStackedWidget::setCurrentIndex);
    pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* curves = new QWidget;
    stack(*curves, {row, pages, makeCurveShapes(document, pages)}, 2);
    return curves;
}

}  // namespace

QWidget* makeGradeSection(Document& document, Viewport& viewport) {
    Section* section =
        makeParameterSection(document, "grade", {"curve", "red", "green", "blue", "shadows", "midtones", "highlights"});
    const auto wheel = [&](std::string_view path, const QString& caption) {
        return bindToDocument(new TintWheel(*findParameter(path), caption), document);
    };
    section->addAfter(section->findChild<Control*>("grade.saturation")->parentWidget(),
                      makeRow({wheel("grade.shadows"_path, "Shadows"), wheel("grade.midtones"_path, "Mid-tones"),
                               wheel("grade.highlights"_path, "Highlights")}));
    section->addAfter(nullptr, makeCurves(document, viewport));
    return section;
}

}  // namespace storm
