#pragma once

#include <QFrame>

class QLineEdit;
class QListWidget;

namespace storm {

class Control;

/// Finds a parameter by words of its name or its help, and takes the keyboard to its control.
class Finder : public QFrame {
    Q_OBJECT

public:
    /// Pops up over `window`, and deletes itself when it closes.
    explicit Finder(QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void search(const QString& text);
    void goToChoice();

    QList<Control*> controls_;
    QList<Control*> found_;
    QLineEdit* query_;
    QListWidget* list_;
};

}  // namespace storm
