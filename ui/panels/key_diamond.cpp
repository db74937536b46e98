#include "ui/panels/key_diamond.h"

#include <QPainter>

#include "scene/edit/keying.h"
#include "ui/widgets/text.h"
#include "ui/widgets/theme.h"

namespace storm {

KeyDiamond::KeyDiamond(Document& document, std::string path, const QString& name,
                       const std::function<bool()>& keyInstead)
    : document_(document), path_(std::move(path)) {
    setObjectName("key " + toQt(path_));
    setAccessibleName("Key " + name);
    setToolTip("Keys this at the playhead, or takes that key away. Once it has a key, every change makes one.");
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(this, &QAbstractButton::clicked, this, [this, name, keyInstead] {
        if (keyInstead && keyInstead()) return;
        document_.edit((isOnKey_ ? "Unkey " : "Key ") + name,
                       [&](Preset& preset) { toggleKey(preset, path_, document_.time()); });
    });
    for (const auto signal : {&Document::changed, &Document::playheadMoved})
        connect(&document, signal, this, &KeyDiamond::refresh);
    refresh();
}

void KeyDiamond::refresh() {
    const auto before = std::pair(isKeyed_, isOnKey_);
    isKeyed_ = document_.preset().animation->find(path_) != nullptr;
    isOnKey_ = hasKeyAt(*document_.preset().animation, path_, document_.time());
    if (before != std::pair(isKeyed_, isOnKey_)) update();
}

void KeyDiamond::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(underMouse() ? theme::text : isKeyed_ ? theme::key : theme::quiet.darker(170), 1.2));
    painter.setBrush(isOnKey_ ? QBrush(theme::key) : Qt::NoBrush);
    drawDiamond(painter, QRectF(rect()).center(), 4.5);
}

void drawDiamond(QPainter& painter, QPointF centre, double radius) {
    const std::array corners = {centre - QPointF(radius, 0), centre - QPointF(0, radius), centre + QPointF(radius, 0),
                                centre + QPointF(0, radius)};
    painter.drawConvexPolygon(corners.data(), corners.size());
}

}  // namespace storm
