#pragma once

#include <QWidget>

class QLabel;
class QToolButton;
class QVBoxLayout;

namespace storm {

/// A column of widgets under a heading.
class Section : public QWidget {
public:
    explicit Section(const QString& title, std::initializer_list<QWidget*> widgets = {});

    void setTitle(const QString& title);
    void add(QWidget* widget);
    /// Without a neighbour, it comes first.
    void addAfter(QWidget* neighbour, QWidget* widget);

private:
    QLabel* heading_;
    QVBoxLayout* rows_;
};

/// A flat button with an icon, which has `name` for its tooltip and for screen readers.
QToolButton* makeIconButton(const QIcon& icon, const QString& name);

/// A flat button with a word on it, which shares a row evenly with others.
QToolButton* makeChoiceButton(const QString& text);

/// The same, as wide as its word.
QToolButton* makeTextButton(const QString& text, const QString& help);

/// Lays widgets out one above another in `parent`, without margins.
QVBoxLayout* stack(QWidget& parent, std::initializer_list<QWidget*> widgets, int spacing);

/// Widgets side by side. A null one is a gap that stretches.
QWidget* makeRow(std::initializer_list<QWidget*> widgets);

}  // namespace storm
