#include "ui/timeline/transport_bar.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

#include "scene/edit/keying.h"
#include "ui/document/document.h"
#include "ui/input/scene_menu.h"
#include "ui/panels/camera_section.h"
#include "ui/play/transport.h"
#include "ui/timeline/clock_text.h"
#include "ui/timeline/timeline.h"
#include "ui/timeline/track_rows.h"
#include "ui/widgets/control.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/section.h"

namespace storm {
namespace {

constexpr double frameSeconds = 1.0 / 60;

QToolButton* buttonFor(QAction* action, Glyph glyph) {
    const QString key = action->shortcut().toString();
    QToolButton* button = makeIconButton(icon(glyph), action->toolTip() + (key.isEmpty() ? "" : " (" + key + ")"));
    button->setCheckable(action->isCheckable());
    QObject::connect(button, &QToolButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::toggled, button, &QToolButton::setChecked);
    return button;
}

/// Shows the time, and takes a typed one.
class TimeField : public QLineEdit {
public:
    explicit TimeField(Transport& transport) : QLineEdit(clockText(0)) {
        setObjectName("time");
        setAccessibleName("Time");
        setToolTip("Click to type a time, such as 22 or 1:05.5");
        setAlignment(Qt::AlignCenter);
        setFixedWidth(fontMetrics().horizontalAdvance("000:00.00") + 8);
        connect(&transport, &Transport::advanced, this, [this, &transport] {
            if (!hasFocus()) setText(clockText(transport.time()));
        });
        connect(this, &QLineEdit::editingFinished, this, [this, &transport] {
            if (const auto time = timeFrom(text()); time && isModified()) transport.stopAt(*time);
            setText(clockText(transport.time()));
            if (hasFocus()) window()->findChild<QWidget*>("scene")->setFocus();
        });
    }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        if (isModified()) {
            QLineEdit::mousePressEvent(event);
        } else {
            selectAll();
        }
    }
};

}  // namespace

TransportBar::TransportBar(Document& document, Transport& transport, KeyEditor& keys, QMenu& sceneMenu,
                           QMenu& animateMenu, QWidget* last)
    : timeline_(new Timeline(document, transport)),
      rows_(new TrackRows(document, transport, *timeline_, keys)),
      row_(new QHBoxLayout),
      column_(new QVBoxLayout(this)),
      gap_(new QWidget) {
    column_->setContentsMargins(6, 4, 6, 4);
    column_->setSpacing(2);
    column_->setSizeConstraint(QLayout::SetNoConstraint);
    column_->addLayout(row_);
    column_->addWidget(rows_);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    addPlayButtons(transport, sceneMenu);
    row_->addWidget(gap_, 1);
    addKeyButtons(document, transport, keys, animateMenu);
    Control* speed =
        makeFreeControl({{"speed", "Speed", "How fast the scene plays here.", between(0.05, 8, "×").slider(0, 2)},
                         Kind::Number,
                         "time",
                         "Playback"},
                        1.0, [&transport](const Value& value) { transport.setSpeed(std::get<double>(value)); });
    speed->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    speed->setFixedWidth(speed->fontMetrics().horizontalAdvance("Speed 0.00 ×") + 24);
    row_->addWidget(speed);
    row_->addWidget(last);
    spare_ << speed;

    connect(timeline_, &Timeline::presetDropped, &keys, &KeyEditor::keyPresetAt);
    connect(&document, &Document::changed, this, &TransportBar::arrange);
    arrange();
}

void TransportBar::addPlayButtons(Transport& transport, QMenu& menu) {
    QToolButton* pause =
        makeIconButton(icon(transport.isPaused() ? Glyph::Play : Glyph::Pause), "Pause or play (Space)");
    connect(pause, &QToolButton::clicked, &transport, [&transport] { transport.setPaused(!transport.isPaused()); });
    connect(&transport, &Transport::pausedChanged, pause,
            [=](bool paused) { pause->setIcon(icon(paused ? Glyph::Play : Glyph::Pause)); });

    menu.addAction("Step B&ack", Qt::Key_Comma, this, [this] { timeline_->step(-frameSeconds); });
    menu.addAction("Step &Forward", Qt::Key_Period, this, [this] { timeline_->step(frameSeconds); });
    QToolButton* back = buttonFor(
        menu.addAction("Las&t Key, Strike or Leap", Qt::Key_B, this, [this] { timeline_->jump(-1); }), Glyph::StepBack);
    QToolButton* on = buttonFor(
        menu.addAction("&Next Key, Strike or Leap", Qt::Key_N, this, [this] { timeline_->jump(1); }), Glyph::StepOn);
    for (QWidget* widget : QWidgetList{pause, back, on, new TimeField(transport)}) row_->addWidget(widget);
    spare_ << back << on;
}

void TransportBar::addKeyButtons(Document& document, Transport& transport, KeyEditor& keys, QMenu& menu) {
    QAction* view = menu.addAction("Key This &View", Qt::Key_I, this, [&] { keyThisView(document, transport); });
    QAction* automatic =
        menu.addAction("&Auto-Key Every Edit", Qt::CTRL | Qt::Key_I, this, [&](bool on) { document.autoKeys = on; });
    automatic->setCheckable(true);
    menu.addSeparator();
    // On stage, a cue's key fires it, and leaves the preset as it is.
    auto* cues = new QMenu(this);
    addCueActions(*cues, [this, &transport, &keys](Cue::Kind event) {
        if (window()->isFullScreen()) {
            transport.fire(event);
        } else {
            keys.addCue(event);
        }
    });
    menu.addActions(cues->actions());
    addBlackout(menu, transport);
    menu.addSeparator();
    for (const bool isOut : {false, true}) {
        menu.addAction(isOut ? "Set &Out Point" : "Set &In Point", isOut ? Qt::Key_BracketRight : Qt::Key_BracketLeft,
                       this, [this, isOut, &document] {
                           timeline_->movePoint(isOut, keyTime(document.time()));
                           document.finishEdit();
                       });
    }
    menu.addAction("&Clear In and Out", this, [&] {
        document.edit("Clear In and Out", [](Preset& preset) {
            Animation& animation = preset.animation.edit();
            animation.start = animation.length = 0;
        });
    });
    menu.addAction("&Zoom to Fit", Qt::Key_F, timeline_, &Timeline::fit);

    QToolButton* cue = makeIconButton(icon(Glyph::Bolt), "Cue an event at the playhead");
    cue->setMenu(cues);
    cue->setPopupMode(QToolButton::InstantPopup);
    for (QWidget* widget : {buttonFor(view, Glyph::Camera), cue, buttonFor(automatic, Glyph::Key)}) {
        row_->addWidget(widget);
        spare_ << widget;
    }
}

void TransportBar::arrange() {
    const bool isSlim = rows_->isEmpty();
    if (timeline_->parentWidget() == this && rows_->isHidden() == isSlim) return;
    row_->removeWidget(timeline_);
    column_->removeWidget(timeline_);
    if (isSlim) {
        row_->insertWidget(row_->indexOf(gap_), timeline_, 1);
    } else {
        column_->insertWidget(1, timeline_);
    }
    timeline_->setInset(isSlim ? 0 : 9 * fontMetrics().height());
    gap_->setHidden(isSlim);
    rows_->setHidden(isSlim);
}

void TransportBar::resizeEvent(QResizeEvent* /*event*/) {
    for (QWidget* widget : spare_) widget->setHidden(width() < 30 * fontMetrics().height());
}

}  // namespace storm
