#include "ui/waves/sea_profile.h"

#include <QPainter>
#include <vector>

#include "ui/play/transport.h"
#include "ui/widgets/theme.h"

namespace storm {

SeaProfile::SeaProfile(Transport& transport) : transport_(transport) {
    setObjectName("profile");
    setAccessibleName("Side view of the sea");
    setToolTip(
        "The sea along the keel, with heights stretched to fit.\nFoam starts at the dashed line, and is full at the "
        "solid one.");
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    connect(&transport, &Transport::advanced, this, qOverload<>(&QWidget::update));
}

void SeaProfile::paintEvent(QPaintEvent* /*event*/) {
    const Frame& frame = transport_.frame();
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
        // The ship keeps its own shape, though the water is stretched.
        const double pixelsPerMetre = width() / (2 * halfWidth);
        painter.translate(toWidget(0, frame.ship.heave));
        painter.rotate(-qRadiansToDegrees(frame.ship.pitch));
        painter.scale(pixelsPerMetre, -pixelsPerMetre);
        painter.setBrush(theme::quiet);
        for (const std::vector<glm::vec2>& part : frame.vessel->silhouette) {
            QPolygonF outline;
            for (const glm::vec2 corner : part) outline << QPointF(corner.x, corner.y);
            painter.drawPolygon(outline);
        }
        painter.resetTransform();
    }

    std::vector<double> xs;
    for (int column = 0; column <= width(); column += 2) xs.push_back(halfWidth * (2.0 * column / width() - 1));
    std::vector<double> moved = xs;
    std::vector<double> zs(xs.size());
    std::vector<double> heights(xs.size());
    frame.sea.addHeights(moved, zs, heights);
    QPolygonF surface;
    for (std::size_t i = 0; i < xs.size(); ++i) surface << toWidget(xs[i], heights[i]);
    painter.setBrush(QColor(theme::fill.red(), theme::fill.green(), theme::fill.blue(), 200));
    // The line hides the fill's edge, which therefore needs no antialiasing.
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawPolygon(QPolygonF(surface) << QRectF(rect()).bottomRight() << QRectF(rect()).bottomLeft());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::accent);
    painter.drawPolyline(surface);

    painter.setOpacity(0.5);
    for (const auto& [level, style] : {std::pair(foam.start, Qt::DashLine), std::pair(foam.full, Qt::SolidLine)}) {
        painter.setPen(QPen(theme::text, 1, style));
        painter.drawLine(toWidget(-halfWidth, level), toWidget(halfWidth, level));
    }
}

}  // namespace storm
