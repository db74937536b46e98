#include "ui/view/overlay.h"

#include <QEvent>
#include <QStyle>

namespace storm {

Overlay::Overlay(QWidget& scene, Qt::Alignment corner) : QLabel(&scene), corner_(corner) {
    setObjectName("overlay");
    setTextFormat(Qt::PlainText);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    scene.installEventFilter(this);
    hide();
    expiry_.setSingleShot(true);
    connect(&expiry_, &QTimer::timeout, this, [this] { say({}); });
}

void Overlay::sayBriefly(const QString& text, int seconds) {
    say(text);
    expiry_.start(1000 * seconds);
}

void Overlay::say(const QString& text) {
    expiry_.stop();
    if (text == QLabel::text()) return;
    setText(text);
    place();
    setHidden(text.isEmpty());
}

bool Overlay::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) place();
    return false;
}

void Overlay::place() {
    constexpr int margin = 16;
    ensurePolished();
    setGeometry(QStyle::alignedRect(layoutDirection(), corner_, sizeHint(),
                                    parentWidget()->rect().adjusted(margin, margin, -margin, -margin)));
}

void announce(QWidget& scene, const QString& text) {
    auto* overlay = new Overlay(scene, Qt::AlignBottom | Qt::AlignHCenter);
    overlay->say(text);
    QTimer::singleShot(2000, overlay, &QObject::deleteLater);
}

}  // namespace storm
