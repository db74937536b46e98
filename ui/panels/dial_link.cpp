#include "ui/panels/dial_link.h"

#include <QPainter>

#include "scene/preset/dial/dial.h"
#include "ui/widgets/text.h"
#include "ui/widgets/theme.h"

namespace storm {

DialLink::DialLink(Document& document, const Parameter<Preset>& parameter, const QString& name)
    : document_(document), parameter_(parameter) {
    setObjectName("dial " + toQt(parameter.path()));
    setAccessibleName(name + " follows the dial");
    setCheckable(true);
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(this, &QAbstractButton::clicked, this, [this, name](bool follows) {
        document_.edit(follows ? "Hand " + name + " to the Dial" : "Keep " + name, [&](Preset& preset) {
            if (follows) return handBack(preset, parameter_, document_.time());
            parameter_.set(preset, parameter_.get(document_.now()));
            takeFromDial(preset, parameter_);
            orderFoamLevels(preset);
        });
        refresh();
    });
    connect(&document, &Document::changed, this, &DialLink::refresh);
    refresh();
}

void DialLink::refresh() {
    setChecked(followsDial(document_.preset(), parameter_));
    setToolTip(isChecked() ? "This follows the Beaufort dial. Set it, or click here, to keep it as it is."
                           : "This is yours, and the Beaufort dial leaves it alone. Click to hand it back.");
}

void DialLink::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    const QColor color = underMouse() ? theme::text : isChecked() ? theme::quiet : theme::own;
    painter.setPen(QPen(color, 1.3, Qt::SolidLine, Qt::RoundCap));
    if (isChecked()) {
        painter.drawArc(QRectF(-5.5, -4.5, 11, 11), -35 * 16, 250 * 16);
        painter.drawLine(QLineF(0, 1, 2.5, -2));
    } else {
        painter.setBrush(color);
        painter.drawEllipse(QPointF(0, -2.5), 3, 3);
        painter.drawLine(QLineF(0, 0, 0, 6));
    }
}

}  // namespace storm
