#include "ui/panels/status_line.h"

#include <QStatusBar>
#include <QToolButton>

#include "scene/sim/sea_stats.h"
#include "scene/waves/wave_shape.h"
#include "ui/document/document.h"
#include "ui/play/sound_output.h"
#include "ui/view/viewport.h"
#include "ui/widgets/readout.h"
#include "ui/widgets/text.h"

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
    const Rung& rung = viewport.picture().request.rung;
    return QString("%1 fps  ·  %2").arg(1 / viewport.period(), 0, 'f', 0).arg(toQt(nameOf(rung.quality))) +
           (rung.scale < 1 ? QString(" at %1%").arg(100 * rung.scale, 0, 'f', 0) : "");
}

}  // namespace

void fillStatusBar(QStatusBar& bar, Document& document, const Transport& transport, Viewport& viewport,
                   SoundOutput& sound) {
    auto* sea = new Readout(Qt::AlignLeft);
    sea->setObjectName("seaFigures");
    sea->setToolTip("The significant height, the period with the most energy, and the mean cover of crest foam");
    auto* rate = new Readout(Qt::AlignRight);
    rate->setToolTip("Frames a second, and the quality and size at which they are drawn. See the View menu.");
    bar.setSizeGripEnabled(false);
    bar.addWidget(sea);
    bar.addPermanentWidget(rate);
    auto* mute = new QToolButton;
    mute->setDefaultAction(sound.muteAction());
    bar.addPermanentWidget(mute);
    const auto refresh = [sea, &document] {
        if (const std::optional<Preset>& live = document.withLiveValues()) return sea->say(describeSea(*live));
        sea->say(describeSea(document.preset().animation->tracks.empty() ? document.shown() : document.now()));
    };
    refresh();
    QObject::connect(&document, &Document::changed, sea, refresh);
    // The figures take a while to work out, and could not be read at every frame.
    auto* pause = new QTimer(sea);
    pause->setSingleShot(true);
    QObject::connect(pause, &QTimer::timeout, sea, refresh);
    for (const auto signal : {&Document::playheadMoved, &Document::liveValuesChanged}) {
        QObject::connect(&document, signal, pause, [pause] {
            if (!pause->isActive()) pause->start(300);
        });
    }
    QObject::connect(&viewport, &Viewport::drawn, rate, [&, rate] { rate->say(describeRate(transport, viewport)); });
}

}  // namespace storm
