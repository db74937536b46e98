#pragma once

#include <QWidget>

class QToolButton;
class QVBoxLayout;

namespace storm {

/// A column of widgets under a heading that folds it away. Whether it is open is remembered.
class Section : public QWidget {
    Q_OBJECT

public:
    enum class Style { Heading, More };

    Section(const QString& key, const QString& title, Style style = Style::Heading, bool startsOpen = true);

    void add(QWidget* widget);
    /// Without a neighbour, it comes first.
    void addAfter(QWidget* neighbour, QWidget* widget);
    /// Adds to a fold at the end, for the controls that matter less.
    void addToMore(QWidget* widget);

    /// Opens every section around `widget`.
    static void reveal(QWidget* widget);

private:
    QString key_;
    QToolButton* heading_;
    QVBoxLayout* rows_ = nullptr;
    Section* more_ = nullptr;
};

/// A flat button with an icon, which has `name` for its tooltip and for screen readers.
QToolButton* makeIconButton(const QIcon& icon, const QString& name);

/// A flat button with a word on it, which shares a row evenly with others.
QToolButton* makeChoiceButton(const QString& text);

/// Lays widgets out one above another in `parent`, without margins.
QVBoxLayout* stack(QWidget& parent, std::initializer_list<QWidget*> widgets, int spacing);

/// Widgets side by side. A null one is a gap that stretches.
QWidget* makeRow(std::initializer_list<QWidget*> widgets);

}  // namespace storm
