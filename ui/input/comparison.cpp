#include "ui/input/comparison.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>

#include "ui/view/overlay.h"
#include "ui/view/viewport.h"

namespace storm {

Comparison::Comparison(Document& document, Viewport& viewport)
    : QObject(&viewport),
      document_(document),
      viewport_(viewport),
      label_(new Overlay(viewport, Qt::AlignTop | Qt::AlignHCenter)) {
    qApp->installEventFilter(this);
    // X11 repeats a held key as a release and a press, and Qt does not always tell those from real ones.
    release_.setSingleShot(true);
    release_.setInterval(80);
    connect(&release_, &QTimer::timeout, this, &Comparison::stop);
}

void Comparison::addTo(QMenu& menu) {
    menu.addAction("&Take Snapshot", Qt::CTRL | Qt::Key_T, this, [this] {
        snapshot_ = document_.preset();
        label_->sayBriefly("Snapshot taken. Hold V to see it.");
    });
    // From the menu, the comparison lasts until the next click or key.
    menu.addAction("Compare with Sa&ved\tHold C", this, [this] { show(Qt::Key_C); });
    menu.addAction("Compare with S&napshot\tHold V", this, [this] { show(Qt::Key_V); });
}

bool Comparison::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::ApplicationDeactivate || type == QEvent::MouseButtonPress) stop();
    if ((type != QEvent::KeyPress && type != QEvent::KeyRelease) || !watched->isWidgetType()) return false;

    const auto& key = *static_cast<QKeyEvent*>(event);
    const QWidget* window = static_cast<QWidget*>(watched)->window();
    const bool isOurs = window == viewport_.window() || window->inherits("QDockWidget");
    if (!isOurs || qobject_cast<QLineEdit*>(watched) != nullptr || watched->inherits("QMenuBar") ||
        key.modifiers() != Qt::NoModifier || (key.key() != Qt::Key_C && key.key() != Qt::Key_V)) {
        if (type == QEvent::KeyPress) stop();
        return false;
    }
    if (type == QEvent::KeyPress) {
        show(key.key());
    } else {
        release_.start();
    }
    return true;
}

void Comparison::show(int key) {
    release_.stop();
    if (key == Qt::Key_V && !snapshot_) return label_->sayBriefly("There is no snapshot yet. Ctrl+T takes one.");
    isShowing_ = true;
    document_.compareWith(key == Qt::Key_V ? snapshot_ : document_.saved().preset);
    label_->say(key == Qt::Key_V ? "Snapshot" : "Saved");
}

void Comparison::stop() {
    if (!std::exchange(isShowing_, false)) return;
    document_.compareWith(std::nullopt);
    label_->say({});
}

}  // namespace storm
