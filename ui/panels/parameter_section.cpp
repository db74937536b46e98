#include "ui/panels/parameter_section.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QLayout>

#include "scene/play/live_values.h"
#include "scene/preset/dial/followers.h"
#include "ui/panels/dial_link.h"
#include "ui/panels/key_diamond.h"
#include "ui/widgets/text.h"

namespace storm {

QWidget* bindToDocument(Control* control, Document& document, const Detour& detour) {
    const Parameter<Preset>& parameter = *findParameter(control->parameter().path());
    const std::string path = parameter.path();
    control->setDefault(parameter.get(Preset()));
    const auto display = [=, &document, &parameter] {
        const Value value = parameter.get(document.now());
        const Value saved = parameter.get(document.saved().preset);
        const std::optional<Value> live = document.liveValue(parameter);
        const Value shown = live.value_or(detour.shown ? detour.shown() : value);
        control->setHeld(document.isHeld(parameter));
        control->display(shown, document.isKeyed(path) || value == saved ? shown : saved);
    };
    display();
    QObject::connect(&document, &Document::changed, control, display);
    QObject::connect(&document, &Document::liveValuesChanged, control, display);
    if (LiveTarget::find(path)) {
        QObject::connect(
            control->addAction("Copy OSC &Address"), &QAction::triggered,
            [address = '/' + toQt(path).replace('.', '/')] { QApplication::clipboard()->setText(address); });
    }
    QObject::connect(&document, &Document::playheadMoved, control, [=, &document] {
        if (document.isKeyed(path)) display();
    });
    QObject::connect(control, &Control::finished, &document, &Document::finishEdit);
    QObject::connect(control, &Control::edited, &document, [=, &document, &parameter](const Value& value) {
        if (detour.edit) return detour.edit(value);
        document.setAtPlayhead("Change " + control->accessibleName(), parameter, value);
    });
    if (parameter.kind == Kind::Text) return control;
    if (!parameter.isKeyable()) return rowWithoutDiamond(control);

    auto* diamond = new KeyDiamond(document, path, control->accessibleName(), detour.key);
    QWidget* row = rowWithDiamond(control, diamond);
    if (followerIndex(parameter)) {
        auto* link = new DialLink(document, parameter, control->accessibleName());
        QAction* action = control->addAction("&Follow the Dial", Qt::ALT | Qt::Key_D, link, &QAbstractButton::click);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        action->setCheckable(true);
        action->setChecked(link->isChecked());
        QObject::connect(link, &QAbstractButton::toggled, action, &QAction::setChecked);
        static_cast<QBoxLayout*>(row->layout())->insertWidget(1, link);
    }
    return row;
}

QWidget* rowWithDiamond(Control* control, KeyDiamond* diamond) {
    control->addAction("&Key at the Playhead", Qt::ALT | Qt::Key_I, diamond, &QAbstractButton::click)
        ->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    QWidget* row = makeRow({control, diamond});
    row->layout()->setAlignment(diamond, Qt::AlignTop);
    return row;
}

QWidget* rowWithoutDiamond(QWidget* widget) {
    auto* gap = new QWidget;
    gap->setFixedWidth(gap->fontMetrics().height());
    return makeRow({widget, gap});
}

Section* makeParameterSection(Document& document, std::string_view group,
                              const std::vector<std::string_view>& leftOut) {
    const auto& parameters = presetParameters();
    const QString title =
        group.empty() ? "Preset" : toQt(std::ranges::find(parameters, group, &ParameterInfo::group)->groupLabel);
    auto* section = new Section(title);
    for (const auto& parameter : parameters) {
        if (parameter.group != group || parameter.isHidden || std::ranges::count(leftOut, parameter.key) > 0) continue;
        section->add(bindToDocument(makeControl(parameter), document));
    }
    return section;
}

}  // namespace storm
