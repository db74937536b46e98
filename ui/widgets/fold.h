#pragma once

#include <QWidget>

class QToolButton;

namespace storm {

/// Controls that few people need, under a line that shows and hides them.
class Fold : public QWidget {
    Q_OBJECT

public:
    Fold(const QString& title, const QWidgetList& rows);

    /// Opens any fold around `widget`.
    static void reveal(QWidget* widget);

private:
    QToolButton* button_;
};

}  // namespace storm
