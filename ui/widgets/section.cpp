#include "ui/widgets/section.h"

#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

namespace storm {

Section::Section(const QString& title, std::initializer_list<QWidget*> widgets)
    : heading_(new QLabel(title)), rows_(stack(*this, {heading_}, 2)) {
    heading_->setProperty("role", "heading");
    for (QWidget* widget : widgets) add(widget);
}

void Section::setTitle(const QString& title) { heading_->setText(title); }

void Section::add(QWidget* widget) { rows_->addWidget(widget); }

void Section::addAfter(QWidget* neighbour, QWidget* widget) {
    rows_->insertWidget(rows_->indexOf(neighbour != nullptr ? neighbour : heading_) + 1, widget);
}

QToolButton* makeIconButton(const QIcon& icon, const QString& name) {
    auto* button = new QToolButton;
    button->setIcon(icon);
    button->setToolTip(name);
    button->setAccessibleName(name);
    return button;
}

QToolButton* makeChoiceButton(const QString& text) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setProperty("role", "choice");
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return button;
}

QToolButton* makeTextButton(const QString& text, const QString& help) {
    QToolButton* button = makeChoiceButton(text);
    button->setToolTip(help);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    return button;
}

QVBoxLayout* stack(QWidget& parent, std::initializer_list<QWidget*> widgets, int spacing) {
    auto* layout = new QVBoxLayout(&parent);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets) layout->addWidget(widget);
    return layout;
}

QWidget* makeRow(std::initializer_list<QWidget*> widgets) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (QWidget* widget : widgets) {
        if (widget != nullptr) {
            layout->addWidget(widget);
        } else {
            layout->addStretch();
        }
    }
    return row;
}

}  // namespace storm
