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
    const int belowCameraBar = margin + 2 * fontMetrics().height();
    const QRect room = parentWidget()->rect().adjusted(margin, belowCameraBar, -margin, -margin);
    ensurePolished();
    // A label that may wrap prefers to be narrow, so this one wraps only when it must.
    setWordWrap(false);
    QSize size = sizeHint();
    if (size.width() > room.width()) {
        setWordWrap(true);
        size = {room.width(), heightForWidth(room.width())};
    }
    setGeometry(QStyle::alignedRect(layoutDirection(), corner_, size, room));
}

void announce(QWidget& scene, const QString& text, int seconds) {
    // It takes the place of the one before.
    delete scene.findChild<Overlay*>("announcement");
    auto* overlay = new Overlay(scene, Qt::AlignBottom | Qt::AlignHCenter);
    overlay->setObjectName("announcement");
    overlay->say(text);
    QTimer::singleShot(1000 * seconds, overlay, &QObject::deleteLater);
}

}  // namespace storm
