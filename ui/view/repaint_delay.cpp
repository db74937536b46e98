#include "ui/view/repaint_delay.h"

#include <QCoreApplication>
#include <QEvent>
#include <QScopedValueRollback>
#include <utility>

namespace storm {

RepaintDelay::RepaintDelay(std::function<bool()> isPictureComing) : isPictureComing_(std::move(isPictureComing)) {
    deadline_.setSingleShot(true);
    deadline_.callOnTimeout(this, &RepaintDelay::repaint);
}

void RepaintDelay::watch(QWidget& window) {
    if (window_ == &window) return;
    if (window_) {
        window_->removeEventFilter(this);
        QCoreApplication::postEvent(window_, new QEvent(QEvent::UpdateRequest));
    }
    window_ = &window;
    window.installEventFilter(this);
}

void RepaintDelay::release() {
    if (deadline_.isActive()) deadline_.start(0);
}

bool RepaintDelay::eventFilter(QObject* /*watched*/, QEvent* event) {
    // A control that answers within this time still feels immediate.
    constexpr int maxDelayMilliseconds = 50;
    if (event->type() != QEvent::UpdateRequest || isRepainting_ || !isPictureComing_()) return false;
    if (!deadline_.isActive()) deadline_.start(maxDelayMilliseconds);
    return true;
}

/// Qt asks only once, so the request that was held back must be sent again.
void RepaintDelay::repaint() {
    if (!window_) return;
    const QScopedValueRollback repainting(isRepainting_, true);
    QEvent request(QEvent::UpdateRequest);
    QCoreApplication::sendEvent(window_, &request);
}

}  // namespace storm
