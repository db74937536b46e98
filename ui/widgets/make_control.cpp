// The controls that are too small for a file each.
#include <QButtonGroup>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QScreen>
#include <QToolButton>

#include "ui/widgets/color_picker.h"
#include "ui/widgets/curve_editor.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/pressable_row.h"
#include "ui/widgets/section.h"
#include "ui/widgets/text.h"
#include "ui/widgets/theme.h"

namespace storm {
namespace {

class SwitchRow : public PressableRow {
public:
    using PressableRow::PressableRow;

protected:
    void press() override { commit(!std::get<bool>(value())); }
    void refresh() override { setAccessibleDescription(std::get<bool>(value()) ? "on" : "off"); }

    void paintEvent(QPaintEvent* /*event*/) override {
        const bool on = std::get<bool>(value());
        QPainter painter(this);
        paintRow(painter);
        const QRectF track = badge(28);
        const double radius = track.height() / 2;
        painter.setPen(Qt::NoPen);
        painter.setBrush(on ? theme::fill.lighter(130) : theme::well);
        painter.drawRoundedRect(track, radius, radius);
        painter.setBrush(on ? theme::text : theme::quiet);
        painter.drawEllipse(QPointF(on ? track.right() - radius : track.left() + radius, track.center().y()),
                            radius - 2, radius - 2);
    }
};

class ColorRow : public PressableRow {
public:
    using PressableRow::PressableRow;

protected:
    void press() override {
        auto* picker = new ColorPicker(color(), *this);
        connect(picker, &ColorPicker::picked, this, [this](Color picked) { emit edited(picked); });
        connect(picker, &ColorPicker::closed, this, &Control::finished);
    }
    void refresh() override { setAccessibleDescription(toQt(color().hex())); }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintRow(painter);
        painter.setPen(theme::well);
        painter.setBrush(QColor(color().rgb));
        painter.drawRoundedRect(badge(64), 2, 2);
    }

private:
    [[nodiscard]] Color color() const { return std::get<Color>(value()); }
};

class ChoiceRow : public Control {
public:
    explicit ChoiceRow(const ParameterInfo& parameter) : Control(parameter) {
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(2);
        for (const std::string_view choice :
             parameter.choiceLabels.empty() ? parameter.choices : parameter.choiceLabels) {
            QToolButton* button = makeChoiceButton(toQt(choice.substr(0, 1)).toUpper() + toQt(choice.substr(1)));
            button->setCheckable(true);
            buttons_.addButton(button, layout->count());
            // Equal shares of a narrow panel would cut off the longer names. Each share includes the padding.
            constexpr int padding = 6;
            layout->addWidget(button, button->fontMetrics().horizontalAdvance(button->text()) + padding);
        }
        setFocusProxy(buttons_.button(0));
        connect(&buttons_, &QButtonGroup::idClicked, this, [this](int index) { commit(static_cast<double>(index)); });
    }

protected:
    void refresh() override { buttons_.button(static_cast<int>(std::get<double>(value())))->setChecked(true); }

private:
    QButtonGroup buttons_;
};

class TextRow : public Control {
public:
    explicit TextRow(const ParameterInfo& parameter) : Control(parameter), editor_(new QLineEdit) {
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(editor_);
        setFocusProxy(editor_);
        editor_->setPlaceholderText(toQt(parameter.label));
        editor_->setAccessibleName(accessibleName());
        connect(editor_, &QLineEdit::textEdited, this,
                [this](const QString& text) { emit edited(text.toStdString()); });
        connect(editor_, &QLineEdit::editingFinished, this, &Control::finished);
        connect(editor_, &QLineEdit::returnPressed, this, &Control::doneWithKeys);
    }

protected:
    void refresh() override {
        const QString text = toQt(std::get<std::string>(value()));
        editor_->setToolTip(plainTip(text.isEmpty() ? toQt(parameter().help) : text.left(1000)));
        if (editor_->text() == text) return;
        editor_->setText(text);
        editor_->setCursorPosition(0);
    }

private:
    QLineEdit* editor_;
};

}  // namespace

Control* makeControl(const ParameterInfo& parameter) {
    switch (parameter.kind) {
        case Kind::Switch:
            return new SwitchRow(parameter);
        case Kind::Color:
            return new ColorRow(parameter);
        case Kind::Choice:
            return new ChoiceRow(parameter);
        case Kind::Text:
            return new TextRow(parameter);
        case Kind::Curve:
            return new CurveEditor(parameter);
        case Kind::Number:
        case Kind::Whole:
            break;
    }
    return new NumberField(parameter);
}

Control* makeFreeControl(const ParameterInfo& parameter, const Value& initial,
                         const std::function<void(const Value&)>& changed) {
    Control* control = makeControl(parameter);
    control->display(initial, initial);
    QObject::connect(control, &Control::edited, control, [=](const Value& value) {
        control->display(value, initial);
        changed(value);
    });
    return control;
}

}  // namespace storm
