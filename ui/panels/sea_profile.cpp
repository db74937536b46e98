#include "ui/panels/sea_profile.h"

#include <QPainter>

#include "ui/theme.h"
#include "ui/viewport.h"

namespace storm {

SeaProfile::SeaProfile(Viewport& viewport) : viewport_(viewport) {
    setObjectName("profile");
    setAccessibleName("Side view of the sea");
    setToolTip(
        "The sea along the keel, with heights stretched to fit.\nFoam starts at the dashed line, and is full at the "
        "solid one.");
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    connect(&viewport, &Viewport::drawn, this, qOverload<>(&QWidget::update));
}

void SeaProfile::paintEvent(QPaintEvent* /*event*/) {
    const Frame& frame = viewport_.playback().frame();
    const Foam& foam = frame.preset->foam;
    const double halfHeight = std::max(3.4 * frame.sea.deviation() + 1.5, 2.5);
    const double halfWidth = std::max(std::min(8 * halfHeight, 90.0), 22.0 * width() / height());
    const auto toWidget = [&](double x, double y) {
        return QPointF(width() * (1 + x / halfWidth), height() * (1.1 - y / halfHeight)) / 2;
    };

    QPainter painter(this);
    painter.fillRect(rect(), theme::well);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    if (frame.preset->ship.visible) {
        // She keeps her own shape, though the water is stretched.
        const double pixelsPerMetre = width() / (2 * halfWidth);
        painter.translate(toWidget(0, frame.ship.heave));
        painter.rotate(-qRadiansToDegrees(frame.ship.pitch));
        painter.scale(pixelsPerMetre, -pixelsPerMetre);
        painter.setBrush(theme::quiet);
        painter.drawPolygon(QPolygonF({{-12.5, 6}, {-6, 5.5}, {-6, 3}, {8, 3.3}, {14, 5}, {10, -3}, {-10.5, -3}}));
        painter.drawPolygon(QPolygonF({{-4, 6.5}, {3, 6}, {2, 21}, {-2, 21}}));
        painter.drawPolygon(QPolygonF({{4.5, 6}, {16, 6.5}, {5, 18}}));
        painter.resetTransform();
    }

    QPolygonF surface;
    for (int column = 0; column <= width(); column += 2) {
        const double x = halfWidth * (2.0 * column / width() - 1);
        surface << toWidget(x, frame.sea.height({x, 0}));
    }
    painter.setBrush(QColor(theme::fill.red(), theme::fill.green(), theme::fill.blue(), 200));
    painter.drawPolygon(QPolygonF(surface) << QRectF(rect()).bottomRight() << QRectF(rect()).bottomLeft());
    painter.setPen(theme::accent);
    painter.drawPolyline(surface);

    painter.setOpacity(0.5);
    for (const auto& [level, style] : {std::pair(foam.start, Qt::DashLine), std::pair(foam.full, Qt::SolidLine)}) {
        painter.setPen(QPen(theme::text, 1, style));
        painter.drawLine(toWidget(-halfWidth, level), toWidget(halfWidth, level));
    }
}

}  // namespace storm
