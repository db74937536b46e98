#include "ui/widgets/section.h"

#include <QSettings>
#include <QToolButton>
#include <QVBoxLayout>

#include "ui/widgets/icons.h"

namespace storm {

Section::Section(const QString& key, const QString& title, Style style, bool startsOpen)
    : key_(key), heading_(new QToolButton) {
    auto* body = new QWidget;
    rows_ = stack(*body, {}, 2);
    stack(*this, {heading_, body}, 1);

    heading_->setText(title);
    heading_->setProperty("role", style == Style::Heading ? "heading" : "more");
    heading_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading_->setCheckable(true);
    heading_->setChecked(QSettings().value("open/" + key, startsOpen).toBool());
    const auto show = [this, body](bool open) {
        body->setVisible(open);
        heading_->setIcon(icon(open ? Glyph::Unfolded : Glyph::Folded));
    };
    show(heading_->isChecked());
    connect(heading_, &QToolButton::toggled, this, show);
    connect(heading_, &QToolButton::clicked, this, [key](bool open) { QSettings().setValue("open/" + key, open); });
}

void Section::add(QWidget* widget) { rows_->insertWidget(rows_->count() - (more_ != nullptr ? 1 : 0), widget); }

void Section::addAfter(QWidget* neighbour, QWidget* widget) {
    rows_->insertWidget(rows_->indexOf(neighbour) + 1, widget);
}

void Section::addToMore(QWidget* widget) {
    if (more_ == nullptr) {
        more_ = new Section(key_ + "-more", "More", Style::More, false);
        rows_->addWidget(more_);
    }
    more_->add(widget);
}

void Section::reveal(QWidget* widget) {
    for (; widget != nullptr; widget = widget->parentWidget()) {
        if (auto* section = qobject_cast<Section*>(widget)) section->heading_->setChecked(true);
    }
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
