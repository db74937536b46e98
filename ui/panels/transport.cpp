#include "ui/panels/transport.h"

#include <QLayout>
#include <QMenu>
#include <QToolButton>

#include "ui/icons.h"
#include "ui/viewport.h"
#include "ui/widgets/control.h"
#include "ui/widgets/readout.h"
#include "ui/widgets/section.h"
#include "ui/widgets/timeline.h"

namespace storm {
namespace {

constexpr double frameSeconds = 1.0 / 60;

QString clockText(double time) {
    const auto hundredths = static_cast<qint64>(std::abs(time) * 100 + 1e-6);
    const auto digits = [](qint64 number) { return QString::number(number).rightJustified(2, '0'); };
    return (time < 0 ? "−" : "") + digits(hundredths / 6000) + ":" + digits(hundredths / 100 % 60) + "." +
           digits(hundredths % 100);
}

}  // namespace

QWidget* makeTransport(Viewport& viewport, QMenu& menu, QWidget* playButton) {
    auto* timeline = new Timeline(viewport);
    const auto button = [&](Glyph glyph, const QString& text, Qt::Key key, const std::function<void()>& act) {
        QAction* action = menu.addAction(text, key, timeline, act);
        QToolButton* made = makeIconButton(icon(glyph), action->toolTip() + " (" + action->shortcut().toString() + ")");
        QObject::connect(made, &QToolButton::clicked, action, &QAction::trigger);
        return made;
    };
    QToolButton* back = button(Glyph::StepBack, "Step B&ack", Qt::Key_Comma, [=] { timeline->step(-frameSeconds); });
    QToolButton* on = button(Glyph::StepOn, "Step &Forward", Qt::Key_Period, [=] { timeline->step(frameSeconds); });
    QToolButton* last = button(Glyph::Previous, "Last S&trike or Leap", Qt::Key_B, [=] { timeline->jump(-1); });
    QToolButton* next = button(Glyph::Next, "&Next Strike or Leap", Qt::Key_N, [=] { timeline->jump(1); });

    QToolButton* pause = makeIconButton(icon(Glyph::Pause), "Pause or play (Space)");
    QObject::connect(pause, &QToolButton::clicked, &viewport,
                     [&viewport] { viewport.control().setPaused(!viewport.playback().isPaused()); });
    auto* clock = new Readout(Qt::AlignHCenter);
    clock->setMinimumWidth(clock->fontMetrics().horizontalAdvance("000:00.00"));
    clock->say(clockText(0));
    QObject::connect(&viewport, &Viewport::drawn, clock, [=, &viewport, paused = false]() mutable {
        clock->say(clockText(viewport.playback().time()));
        if (std::exchange(paused, viewport.playback().isPaused()) != viewport.playback().isPaused())
            pause->setIcon(icon(paused ? Glyph::Play : Glyph::Pause));
    });

    Control* speed =
        makeFreeControl({{"speed", "Speed", "How fast the scene plays here.", between(0.05, 8, "×").slider(0, 2)},
                         Kind::Number,
                         "time",
                         "Playback"},
                        1.0, [&viewport](const Value& value) { viewport.control().setSpeed(std::get<double>(value)); });
    speed->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    speed->setFixedWidth(speed->fontMetrics().horizontalAdvance("Speed 0.000 ×") + 24);

    QWidget* row = makeRow({pause, back, on, timeline, clock, last, next, speed, playButton});
    row->layout()->setContentsMargins(6, 4, 6, 4);
    return row;
}

}  // namespace storm
