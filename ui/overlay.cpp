#include "ui/overlay.h"

#include <QEvent>
#include <QStyle>

#include "ui/viewport.h"

namespace storm {

Overlay::Overlay(QWidget& scene, Qt::Alignment corner) : QLabel(&scene), corner_(corner) {
    setObjectName("overlay");
    setTextFormat(Qt::PlainText);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    scene.installEventFilter(this);
    hide();
}

void Overlay::say(const QString& text) {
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

void addHitCounter(Viewport& viewport) {
    auto* counter = new Overlay(viewport, Qt::AlignBottom | Qt::AlignRight);
    QObject::connect(
        &viewport, &Viewport::drawn, counter,
        [counter, &viewport] {
            const int hits = viewport.playback().frame().volley.hits;
            const bool shown = viewport.playback().hasShot() && viewport.window()->isFullScreen();
            counter->say(shown ? QString::number(hits) + (hits == 1 ? " hit" : " hits") : "");
        },
        Qt::QueuedConnection);
}

}  // namespace storm
