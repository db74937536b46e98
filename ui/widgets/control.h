#pragma once

#include <QWidget>
#include <optional>

#include "scene/preset/parameter.h"

class QPainter;

namespace storm {

/// Shows one parameter and lets the user change it. It marks a value that differs from the saved one, and resets it
/// by Backspace or its menu. It never changes its own value: whoever hears `edited` calls `display`.
class Control : public QWidget {
    Q_OBJECT

public:
    explicit Control(const ParameterInfo& parameter);
    ~Control() override;

    void display(const Value& value, const Value& saved);
    /// Keeps its mark as it is.
    void displayOnly(const Value& value) { display(value, isMarked() ? Value(saved_) : value); }
    void setDefault(const Value& value) { default_ = value; }
    /// Marks it as held by a remote control.
    void setHeld(bool held);
    [[nodiscard]] bool isHeld() const { return isHeld_; }
    /// Disables it, and shows why in place of its value. An empty reason enables it again.
    void setUnused(const QString& reason);
    [[nodiscard]] const QString& whyUnused() const { return whyUnused_; }

    [[nodiscard]] const ParameterInfo& parameter() const { return parameter_; }
    [[nodiscard]] const Value& value() const { return value_; }
    [[nodiscard]] bool isMarked() const { return value_ != saved_; }
    [[nodiscard]] QSize sizeHint() const override { return {160, fontMetrics().height() + 7}; }

signals:
    /// Comes again and again during a drag.
    void edited(const storm::Value& value);
    void finished();
    /// An entry is finished, so the keyboard can go back to the scene.
    void doneWithKeys();
    /// The user has searched for it, so whoever hides it should show it.
    void wanted();

protected:
    void commit(const Value& value);
    /// Brings child widgets in line with the value.
    virtual void refresh() {}

    /// The rounded box, filled from the left to `filled`, with the mark, the focus ring and the label.
    /// The label gives way to a value that is `valueWidth` wide.
    void paintRow(QPainter& painter, double filled = 0, int valueWidth = 0) const;
    [[nodiscard]] QRect textRect() const { return rect().adjusted(9, 0, -8, 0); }

    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    ParameterInfo parameter_;
    Value value_;
    Value saved_;
    std::optional<Value> default_;
    QString whyUnused_;
    bool isHeld_ = false;
};

/// The control that suits the parameter's kind.
Control* makeControl(const ParameterInfo& parameter);

/// One that keeps its own value, for a setting that is no part of the preset.
Control* makeFreeControl(const ParameterInfo& parameter, const Value& initial,
                         const std::function<void(const Value&)>& changed);

}  // namespace storm
