#include "ui/widgets/fold.h"

#include <QToolButton>
#include <QVBoxLayout>

#include "ui/widgets/icons.h"
#include "ui/widgets/section.h"

namespace storm {

Fold::Fold(const QString& title, const QWidgetList& rows) : button_(new QToolButton) {
    auto* body = new QWidget;
    QVBoxLayout* column = stack(*body, {}, 2);
    for (QWidget* row : rows) column->addWidget(row);
    stack(*this, {button_, body}, 1);
    button_->setText(title);
    button_->setProperty("role", "fold");
    button_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button_->setCheckable(true);
    const auto show = [this, body](bool open) {
        body->setVisible(open);
        button_->setIcon(icon(open ? Glyph::Unfolded : Glyph::Folded));
    };
    show(false);
    connect(button_, &QToolButton::toggled, this, show);
}

void Fold::reveal(QWidget* widget) {
    for (; widget != nullptr; widget = widget->parentWidget()) {
        if (auto* fold = qobject_cast<Fold*>(widget)) fold->button_->setChecked(true);
    }
}

}  // namespace storm
