#include "ui/timeline/key_markers.h"

#include "ui/panels/key_diamond.h"
#include "ui/widgets/theme.h"

namespace storm {

namespace {

constexpr double stampRadius = 7;

QPixmap makeStamp(std::optional<Ease> ease, const QColor& color, double pixelRatio) {
    QPixmap stamp((QSizeF(2, 2) * stampRadius * pixelRatio).toSize());
    stamp.setDevicePixelRatio(pixelRatio);
    stamp.fill(Qt::transparent);
    QPainter painter(&stamp);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(stampRadius, stampRadius);
    painter.setPen(theme::well);
    painter.setBrush(color);
    if (!ease) {
        painter.drawEllipse(QPointF(), 5.5, 5.5);
    } else if (ease == Ease::Hold) {
        painter.drawRect(QRectF(-4.5, -4.5, 9, 9));
    } else if (ease == Ease::Linear) {
        painter.drawPolygon(QPolygonF({{-4, -6}, {6, 0}, {-4, 6}}));
    } else {
        drawDiamond(painter, {}, 6);
    }
    return stamp;
}

}  // namespace

void KeyMarkers::paint(QPainter& painter, QPointF centre, std::optional<Ease> ease, const QColor& color) {
    const double pixelRatio = painter.device()->devicePixelRatio();
    QPixmap& stamp = stamps_[{ease, color.rgba(), pixelRatio}];
    if (stamp.isNull()) stamp = makeStamp(ease, color, pixelRatio);
    painter.drawPixmap((centre - QPointF(stampRadius, stampRadius)).toPoint(), stamp);
}

}  // namespace storm
