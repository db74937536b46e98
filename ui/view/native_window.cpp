#include "ui/view/native_window.h"

#include <QPointer>
#include <QWidget>

namespace storm {

void recreateNativeWindow(QWidget& window) {
    const QByteArray geometry = window.saveGeometry();
    const Qt::WindowFlags flags = window.windowFlags();
    const QPointer<QWidget> focus = window.focusWidget();
    // Qt drops the native window and its contexts when a widget stops being a window.
    QWidget holder;
    window.setParent(&holder, Qt::Widget);
    window.setParent(nullptr, flags);
    window.restoreGeometry(geometry);
    window.show();
    if (focus) focus->setFocus();
}

}  // namespace storm
