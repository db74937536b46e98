#include "ui/waves/compass.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

#include "scene/base/bearing.h"
#include "scene/waves/wave_shape.h"
#include "ui/widgets/theme.h"

namespace storm {

Compass::Compass(TermSelection& selection) : selection_(selection) {
    setObjectName("compass");
    setAccessibleName("Compass of the terms");
    setToolTip(
        "Where each term comes from, with the bow at the top and the wind on the rim.\nLonger waves lie further out. "
        "Drag a dot to turn it.");
    setFixedSize(QSize(6, 6) * (fontMetrics().height() + 1));
    connect(&selection, &TermSelection::changed, this, qOverload<>(&QWidget::update));
}

QPointF Compass::placeAt(double direction, double reach) const {
    const glm::dvec2 toward = towardBearing(direction);
    return QRectF(rect()).center() + QPointF(toward.y, -toward.x) * (reach * (width() / 2.0 - 1));
}

QPointF Compass::placeOf(const Wave& wave) const {
    const double wavelength = wavelengthOf(wave);
    return placeAt(directionOf(wave),
                   std::isinf(wavelength) ? 0 : std::clamp(0.16 + 0.12 * std::log(wavelength), 0.2, 0.88));
}

double Compass::bearingOf(QPointF position) const { return 90 - QLineF(QRectF(rect()).center(), position).angle(); }

void Compass::paintEvent(QPaintEvent* /*event*/) {
    const Preset& preset = selection_.preset();
    const QPointF centre = QRectF(rect()).center();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::well);
    painter.drawEllipse(rect());
    painter.setPen(theme::control);
    for (const double direction : {0, 90}) painter.drawLine(placeAt(direction, 1), placeAt(direction, -1));

    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::quiet);
    QPainterPath hull(centre + QPointF(-2.5, 7));
    hull.quadTo(centre + QPointF(-5, -3), centre + QPointF(0, -9));
    hull.quadTo(centre + QPointF(5, -3), centre + QPointF(2.5, 7));
    painter.drawPath(hull);
    const double wind = preset.wind.direction;
    painter.drawPolygon(QPolygonF({placeAt(wind, 0.85), placeAt(wind - 5, 1), placeAt(wind + 5, 1)}));

    double highest = 1e-6;
    for (const Wave& wave : preset.waves) highest = std::max(highest, wave.amplitude);
    for (std::size_t i = 0; i < preset.waves.size(); ++i) {
        const Wave& wave = preset.waves[i];
        const bool isChosen = std::ranges::count(selection_.chosen(), i) > 0;
        const bool isOwn = !wave.follows;
        QColor color = isChosen ? theme::text : isOwn ? theme::own : theme::accent;
        color.setAlpha(isChosen ? 255 : 170);
        painter.setPen(wave.enabled ? QPen(Qt::NoPen) : QPen(color));
        painter.setBrush(wave.enabled ? QBrush(color) : Qt::NoBrush);
        const double radius = 1.3 + 3 * wave.amplitude / highest;
        painter.drawEllipse(placeOf(wave), radius, radius);
    }
}

void Compass::mousePressEvent(QMouseEvent* event) {
    const auto& waves = selection_.preset().waves;
    const auto gap = [&](const Wave& wave) { return QLineF(placeOf(wave), event->position()).length(); };
    const auto nearest = std::ranges::min_element(waves, {}, gap);
    if (nearest == waves.end() || gap(*nearest) > 9) return selection_.choose({});
    const auto index = static_cast<std::size_t>(nearest - waves.begin());
    if (std::ranges::count(selection_.chosen(), index) == 0) selection_.choose({index});
    grabbedAt_ = bearingOf(event->position());
}

void Compass::mouseMoveEvent(QMouseEvent* event) {
    if (!grabbedAt_) return;
    const double turn = std::round(bearingOf(event->position()) - *grabbedAt_);
    selection_.continueEdit("Turn Terms", [&](Preset& preset) {
        for (const std::size_t index : selection_.chosen()) {
            if (turn != 0) setDirection(preset.waves[index], directionOf(preset.waves[index]) + turn);
        }
    });
}

void Compass::mouseReleaseEvent(QMouseEvent* /*event*/) {
    grabbedAt_.reset();
    selection_.document().finishEdit();
}

}  // namespace storm
