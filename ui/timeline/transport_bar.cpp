#include "ui/timeline/transport_bar.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

#include "ui/timeline/timeline.h"
#include "ui/view/transport.h"
#include "ui/widgets/control.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/readout.h"
#include "ui/widgets/section.h"

namespace storm {
namespace {

constexpr double frameSeconds = 1.0 / 60;

QString clockText(double time) {
    const auto hundredths = static_cast<qint64>(std::abs(time) * 100 + 1e-6);
    const auto digits = [](qint64 number) { return QString::number(number).rightJustified(2, '0'); };
    return (time < 0 ? "−" : "") + digits(hundredths / 6000) + ":" + digits(hundredths / 100 % 60) + "." +
           digits(hundredths % 100);
}

/// A row that gives up its `spare` widgets when it is narrow.
class YieldingRow : public QWidget {
public:
    YieldingRow(std::initializer_list<QWidget*> all, const QWidgetList& spare) : spare_(spare) {
        QWidget* row = makeRow(all);
        row->layout()->setContentsMargins(6, 4, 6, 4);
        stack(*this, {row}, 0)->setSizeConstraint(QLayout::SetNoConstraint);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override {
        for (QWidget* widget : spare_) widget->setHidden(width() < 30 * fontMetrics().height());
    }

private:
    QWidgetList spare_;
};

}  // namespace

QWidget* makeTransportBar(Transport& transport, QMenu& menu, QWidget* playButton) {
    auto* timeline = new Timeline(transport);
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

    QToolButton* pause =
        makeIconButton(icon(transport.isPaused() ? Glyph::Play : Glyph::Pause), "Pause or play (Space)");
    QObject::connect(pause, &QToolButton::clicked, &transport,
                     [&transport] { transport.setPaused(!transport.isPaused()); });
    auto* clock = new Readout(Qt::AlignHCenter);
    clock->setMinimumWidth(clock->fontMetrics().horizontalAdvance("000:00.00"));
    clock->say(clockText(0));
    QObject::connect(&transport, &Transport::advanced, clock,
                     [=, &transport] { clock->say(clockText(transport.time())); });
    QObject::connect(&transport, &Transport::pausedChanged, pause,
                     [=](bool paused) { pause->setIcon(icon(paused ? Glyph::Play : Glyph::Pause)); });

    Control* speed =
        makeFreeControl({{"speed", "Speed", "How fast the scene plays here.", between(0.05, 8, "×").slider(0, 2)},
                         Kind::Number,
                         "time",
                         "Playback"},
                        1.0, [&transport](const Value& value) { transport.setSpeed(std::get<double>(value)); });
    speed->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    speed->setFixedWidth(speed->fontMetrics().horizontalAdvance("Speed 0.000 ×") + 24);

    return new YieldingRow({pause, back, on, timeline, clock, last, next, speed, playButton},
                           {back, on, last, next, speed});
}

}  // namespace storm
