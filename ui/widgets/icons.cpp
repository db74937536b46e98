#include "ui/widgets/icons.h"

#include <QIconEngine>
#include <QPainter>

#include "ui/widgets/theme.h"

namespace storm {
namespace {

/// Draws on a square of 16 units.
void drawGlyph(QPainter& painter, Glyph glyph) {
    const auto line = [&](const QList<QPointF>& points) { painter.drawPolyline(points); };
    const auto solid = [&](const QList<QPointF>& points) {
        painter.setBrush(painter.pen().color());
        painter.drawPolygon(points);
    };
    if (glyph == Glyph::StepBack) painter.setTransform(QTransform(-1, 0, 0, 1, 16, 0), true);
    switch (glyph) {
        case Glyph::Add:
            line({{8, 3}, {8, 13}});
            [[fallthrough]];
        case Glyph::Remove:
            return line({{3, 8}, {13, 8}});
        case Glyph::Close:
            line({{5, 5}, {11, 11}});
            return line({{5, 11}, {11, 5}});
        case Glyph::Duplicate:
            line({{2.5, 10}, {2.5, 2.5}, {10, 2.5}});
            return painter.drawRect(QRectF(5.5, 5.5, 8, 8));
        case Glyph::Solo:
            painter.drawEllipse(QPointF(8, 8), 5.5, 5.5);
            return painter.drawEllipse(QPointF(8, 8), 1, 1);
        case Glyph::Dial:
            painter.drawArc(QRectF(2.5, 3.5, 11, 11), -35 * 16, 250 * 16);
            return line({{8, 9}, {10.5, 6}});
        case Glyph::Folded:
            return line({{6.5, 4.5}, {10, 8}, {6.5, 11.5}});
        case Glyph::Unfolded:
            return line({{4.5, 6.5}, {8, 10}, {11.5, 6.5}});
        case Glyph::Play:
            return solid({{5, 3}, {13, 8}, {5, 13}});
        case Glyph::Pause:
            solid({{4.5, 3.5}, {6, 3.5}, {6, 12.5}, {4.5, 12.5}});
            return solid({{10, 3.5}, {11.5, 3.5}, {11.5, 12.5}, {10, 12.5}});
        case Glyph::StepBack:
        case Glyph::StepOn:
            line({{4.5, 4}, {4.5, 12}});
            return solid({{7.5, 4.5}, {12.5, 8}, {7.5, 11.5}});
        case Glyph::Bolt:
            return solid({{9.5, 2}, {4.5, 9}, {8, 8.5}, {6.5, 14}, {11.5, 7}, {8, 7.5}});
        case Glyph::Camera:
            painter.drawRoundedRect(QRectF(1.5, 4.5, 9, 7), 1.5, 1.5);
            return solid({{11.5, 8}, {14.5, 5.5}, {14.5, 10.5}});
        case Glyph::Key:
            line({{8, 2}, {14, 8}, {8, 14}, {2, 8}, {8, 2}});
            return painter.drawEllipse(QPointF(8, 8), 1, 1);
        case Glyph::Screen:
            for (const QPointF way : {QPointF(1, 1), QPointF(1, -1), QPointF(-1, 1), QPointF(-1, -1)})
                line({{8 + 6 * way.x(), 8 + 2 * way.y()},
                      {8 + 6 * way.x(), 8 + 5 * way.y()},
                      {8 + 3 * way.x(), 8 + 5 * way.y()}});
            return;
        case Glyph::Sound:
            painter.drawArc(QRectF(5, 3.5, 9, 9), -50 * 16, 100 * 16);
            painter.drawArc(QRectF(7, 6, 4, 4), -50 * 16, 100 * 16);
            return solid({{2, 6.5}, {4, 6.5}, {7, 3.5}, {7, 12.5}, {4, 9.5}, {2, 9.5}});
        case Glyph::Muted:
            line({{10.5, 6}, {14.5, 10}});
            line({{10.5, 10}, {14.5, 6}});
            return solid({{2, 6.5}, {4, 6.5}, {7, 3.5}, {7, 12.5}, {4, 9.5}, {2, 9.5}});
    }
}

class GlyphEngine : public QIconEngine {
public:
    explicit GlyphEngine(Glyph glyph) : glyph_(glyph) {}

    [[nodiscard]] QIconEngine* clone() const override { return new GlyphEngine(glyph_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / 16.0, rect.height() / 16.0);
        painter->setPen(QPen(mode == QIcon::Disabled ? theme::quiet.darker(160) : theme::text, 1.4, Qt::SolidLine,
                             Qt::RoundCap, Qt::RoundJoin));
        drawGlyph(*painter, glyph_);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    Glyph glyph_;
};

}  // namespace

QIcon icon(Glyph glyph) { return QIcon(new GlyphEngine(glyph)); }

}  // namespace storm
