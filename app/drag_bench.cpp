#include "app/drag_bench.h"

#include <QApplication>
#include <QDockWidget>
#include <QElapsedTimer>
#include <QMouseEvent>

#include "scene/base/median.h"
#include "scene/base/rounding.h"
#include "ui/main_window.h"
#include "ui/timeline/key_curves.h"
#include "ui/timeline/key_rows.h"
#include "ui/timeline/track_editor.h"
#include "ui/view/pacer.h"
#include "ui/waves/wave_table.h"
#include "ui/widgets/control.h"

namespace storm {

namespace {

void sendMouse(QWidget& widget, QEvent::Type type, QPointF at) {
    QMouseEvent event(type, at, widget.mapToGlobal(at), type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, Qt::NoModifier);
    QApplication::sendEvent(&widget, &event);
}

/// Each step is the event, the frame that it leads to, and the painting of the panels. Drawing the scene is another
/// thread's work, and the window is composed once for each picture, whatever has changed.
double dragMilliseconds(MainWindow& window, QWidget& widget, QPointF from) {
    constexpr int steps = 21;
    QApplication::processEvents();
    const Preset before = window.document().preset();
    sendMouse(widget, QEvent::MouseButtonPress, from);
    std::vector<double> times;
    for (int step = 1; step <= steps; ++step) {
        QElapsedTimer timer;
        timer.start();
        sendMouse(widget, QEvent::MouseMove, from + QPointF(7 * step, 0));
        window.transport().advance(0, 0);
        widget.grab();
        times.push_back(1000 * secondsOf(timer));
    }
    sendMouse(widget, QEvent::MouseButtonRelease, from);
    if (window.document().preset() == before) throw std::runtime_error("a drag in the editor changed nothing");
    window.document().undo();
    return rounded(medianOf(times), 10);
}

}  // namespace

Json benchDrags(MainWindow& window) {
    window.transport().setPaused(true);

    Json result;
    result["control"] = dragMilliseconds(window, *window.findChild<Control*>("beaufort.direction"), {20, 10});

    window.findChild<QDockWidget*>("Waves")->raise();
    QApplication::processEvents();
    if (auto& table = *window.findChild<WaveTable*>(); table.model()->rowCount() > 0) {
        table.selectAll();
        result["terms"] =
            dragMilliseconds(window, *table.viewport(), table.visualRect(table.model()->index(0, 2)).center());
    }

    const CopyOnWrite<Animation> animation = window.document().preset().animation;
    if (animation->tracks.empty()) return result;
    const Track& track = animation->tracks.front();
    const double time = track.keys[track.keys.size() / 2].time;
    auto& rows = *window.findChild<KeyRows*>();
    result["key"] = dragMilliseconds(window, rows, rows.reveal(track.path, time));
    rows.editor().select(everythingIn(*animation));
    result["all_keys"] = dragMilliseconds(window, rows, rows.reveal(track.path, time));
    window.findChild<TrackEditor*>()->setShowsCurves(true);
    rows.editor().select({});
    QApplication::processEvents();
    auto& curves = *window.findChild<KeyCurves*>();
    if (const auto point = curves.pointOf(track.path, time)) result["curve"] = dragMilliseconds(window, curves, *point);
    return result;
}

}  // namespace storm
