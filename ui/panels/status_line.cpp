#include "ui/panels/status_line.h"

#include <QLabel>
#include <QStatusBar>

#include "scene/params/beaufort.h"
#include "scene/params/wave_shape.h"
#include "scene/sim/survey.h"
#include "ui/document/document.h"
#include "ui/view/viewport.h"
#include "ui/widgets/readout.h"

namespace storm {
namespace {

QString describeSea(const Preset& preset) {
    const double peak = peakPeriod(preset.waves);
    return QString("Hs %1 m  ·  peak %2  ·  foam %3%")
        .arg(significantHeight(preset.waves), 0, 'f', 1)
        .arg(peak > 0 ? QString::number(peak, peak < 1e4 ? 'f' : 'g', 1) + " s" : "–")
        .arg(100 * meanFoamCover(preset), 0, 'f', 0);
}

QString describeRate(const Transport& transport, const Viewport& viewport) {
    if (!transport.playback().isMoving()) return viewport.isSettled() ? "paused" : "refining…";
    if (viewport.period() == 0) return {};
    const double scale =
        viewport.picture().size.height() / (viewport.pictureRect().height() * viewport.devicePixelRatio());
    return QString("%1 fps").arg(1 / viewport.period(), 0, 'f', 0) +
           (scale < 0.99 ? QString(" at %1%").arg(100 * scale, 0, 'f', 0) : "");
}

}  // namespace

void fillStatusBar(QStatusBar& bar, Document& document, const Transport& transport, Viewport& viewport) {
    auto* sea = new QLabel(describeSea(document.shown()));
    sea->setObjectName("seaFigures");
    sea->setToolTip("The significant height, the period with the most energy, and the mean cover of crest foam");
    auto* rate = new Readout(Qt::AlignRight);
    rate->setToolTip("Frames a second, and the size at which they are drawn. See View › Render Scale.");
    bar.setSizeGripEnabled(false);
    bar.addWidget(sea);
    bar.addPermanentWidget(rate);
    QObject::connect(&document, &Document::changed, sea,
                     [sea, &document] { sea->setText(describeSea(document.shown())); });
    QObject::connect(&viewport, &Viewport::drawn, rate, [&, rate] { rate->say(describeRate(transport, viewport)); });
}

}  // namespace storm
