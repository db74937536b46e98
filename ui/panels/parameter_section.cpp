#include "ui/panels/parameter_section.h"

#include <QLayout>

#include "scene/preset/dial/followers.h"
#include "ui/panels/dial_link.h"
#include "ui/panels/key_diamond.h"
#include "ui/widgets/text.h"

namespace storm {

QWidget* bindToDocument(Control* control, Document& document) {
    const Parameter<Preset>& parameter = *findParameter(control->parameter().path());
    const std::string path = parameter.path();
    control->setDefault(parameter.get(Preset()));
    const auto display = [=, &document, &parameter] {
        const Value value = parameter.get(document.now());
        control->display(value, document.isKeyed(path) ? value : parameter.get(document.saved().preset));
    };
    display();
    QObject::connect(&document, &Document::changed, control, display);
    QObject::connect(&document, &Document::playheadMoved, control, [=, &document] {
        if (document.isKeyed(path)) display();
    });
    QObject::connect(control, &Control::finished, &document, &Document::finishEdit);
    QObject::connect(control, &Control::edited, &document, [=, &document, &parameter](const Value& value) {
        document.setAtPlayhead("Change " + control->accessibleName(), parameter, value);
    });
    if (parameter.kind == Kind::Text) return control;

    auto* diamond = new KeyDiamond(document, path, control->accessibleName());
    QWidget* row = nullptr;
    if (followerIndex(parameter)) {
        auto* link = new DialLink(document, parameter, control->accessibleName());
        QAction* action = control->addAction("&Follow the Dial", Qt::ALT | Qt::Key_D, link, &QAbstractButton::click);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        action->setCheckable(true);
        action->setChecked(link->isChecked());
        QObject::connect(link, &QAbstractButton::toggled, action, &QAction::setChecked);
        row = makeRow({control, link, diamond});
    } else {
        row = makeRow({control, diamond});
    }
    row->layout()->setAlignment(diamond, Qt::AlignTop);
    QSizePolicy keepsRoom = diamond->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    diamond->setSizePolicy(keepsRoom);
    diamond->setHidden(!parameter.isKeyable());
    if (parameter.isKeyable())
        control->addAction("&Key at the Playhead", Qt::ALT | Qt::Key_I, diamond, &QAbstractButton::click)
            ->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    return row;
}

Section* makeParameterSection(Document& document, std::string_view group,
                              const std::vector<std::string_view>& leftOut) {
    const auto& parameters = presetParameters();
    const QString title =
        group.empty() ? "Preset" : toQt(std::ranges::find(parameters, group, &ParameterInfo::group)->groupLabel);
    auto* section = new Section(title, title);
    for (const auto& parameter : parameters) {
        if (parameter.group != group || parameter.prominence == Prominence::Hidden ||
            std::ranges::count(leftOut, parameter.key) > 0)
            continue;
        QWidget* row = bindToDocument(makeControl(parameter), document);
        if (parameter.prominence == Prominence::Main) {
            section->add(row);
        } else {
            section->addToMore(row);
        }
    }
    return section;
}

}  // namespace storm
