#include "ui/panels/finder.h"

#include <QApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollArea>
#include <QTimer>
#include <QVBoxLayout>

#include "ui/widgets/control.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/section.h"
#include "ui/widgets/text.h"

namespace storm {
namespace {

QDockWidget* dockOf(QWidget* widget) {
    while (qobject_cast<QDockWidget*>(widget) == nullptr) widget = widget->parentWidget();
    return static_cast<QDockWidget*>(widget);
}

}  // namespace

Finder::Finder(QWidget& window) : QFrame(&window, Qt::Popup), query_(new QLineEdit), list_(new QListWidget) {
    setObjectName("finder");
    setAttribute(Qt::WA_DeleteOnClose);
    for (const QDockWidget* dock : window.findChildren<QDockWidget*>()) {
        if (dock->objectName() != "Export") controls_ += dock->findChildren<Control*>();
    }
    query_->setPlaceholderText("Find a parameter");
    query_->setAccessibleName("Find a parameter");
    query_->installEventFilter(this);
    list_->setAccessibleName("Parameters found");
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    stack(*this, {query_, list_}, 6)->setContentsMargins(8, 8, 8, 8);

    connect(query_, &QLineEdit::textChanged, this, &Finder::search);
    connect(query_, &QLineEdit::returnPressed, this, &Finder::goToChoice);
    connect(list_, &QListWidget::itemClicked, this, &Finder::goToChoice);
    search({});
    resize(QSize(24, 17) * fontMetrics().height());
    move(window.mapToGlobal(QPoint((window.width() - width()) / 2, window.height() / 8)));
    show();
    query_->setFocus();
}

bool Finder::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    return (key == Qt::Key_Up || key == Qt::Key_Down) && QApplication::sendEvent(list_, event);
}

void Finder::search(const QString& text) {
    const QStringList words = text.split(' ', Qt::SkipEmptyParts);
    const auto matches = [&](const QString& about) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return about.contains(word, Qt::CaseInsensitive); });
    };
    found_.clear();
    list_->clear();
    // Those that match by name come before those that match only by their help.
    for (const bool byHelp : {false, true}) {
        for (Control* control : controls_) {
            const ParameterInfo& parameter = control->parameter();
            const QString names = control->accessibleName() + " " + control->objectName() +
                                  (parameter.kind == Kind::Color ? " colour color" : "") +
                                  (parameter.group == "sun" ? " moon" : "");
            if (found_.contains(control) || !matches(names + (byHelp ? " " + toQt(parameter.help) : ""))) continue;
            found_ << control;
            list_->addItem(dockOf(control)->windowTitle() + "  ›  " + control->accessibleName());
        }
    }
    list_->setCurrentRow(0);
}

void Finder::goToChoice() {
    Control* control = found_.value(list_->currentRow());
    if (control == nullptr) return;
    close();
    QDockWidget* dock = dockOf(control);
    dock->show();
    dock->raise();
    dock->activateWindow();
    emit control->wanted();
    Fold::reveal(control);
    control->setFocus();
    // Once the sections that opened have been laid out.
    QTimer::singleShot(50, control, [=] { dock->findChild<QScrollArea*>()->ensureWidgetVisible(control); });
}

}  // namespace storm
