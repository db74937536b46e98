#include "ui/timeline/transport_bar.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

#include "scene/edit/keying.h"
#include "ui/camera/camera_editor.h"
#include "ui/document/document.h"
#include "ui/input/scene_menu.h"
#include "ui/play/transport.h"
#include "ui/timeline/clock_text.h"
#include "ui/timeline/key_editor.h"
#include "ui/timeline/key_fields.h"
#include "ui/timeline/timeline.h"
#include "ui/timeline/track_editor.h"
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

TransportBar::TransportBar(Document& document, Transport& transport, KeyEditor& keys, CameraEditor& camera,
                           QMenu& sceneMenu, QMenu& animateMenu, QWidget* last)
    : timeline_(new Timeline(document, transport)),
      tracks_(new TrackEditor(document, transport, *timeline_, keys)),
      row_(new QHBoxLayout) {
    Control* length = makeLengthField(document);
    length->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QWidget* ruler = makeRow({length, timeline_});
    length->setFixedWidth(tracks_->namesWidth() - ruler->layout()->spacing());
    connect(length, &Control::finished, timeline_, &Timeline::reveal);
    // The buttons are at the bottom, where they stay when the height changes.
    QVBoxLayout* column = stack(*this, {ruler, tracks_}, 2);
    column->setStretchFactor(tracks_, 1);
    column->addLayout(row_);
    column->setContentsMargins(4, 0, 4, 3);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    addPlayButtons(transport, sceneMenu);
    addCurvesButton(animateMenu);
    auto* fields = new KeyFields(document, keys);
    row_->addWidget(fields, 1);
    connect(fields, &KeyFields::finished, timeline_, &Timeline::reveal);
    connect(fields, &KeyFields::doneWithKeys, this, &TransportBar::doneWithKeys);
    addKeyButtons(document, keys, camera, animateMenu);
    addRangeActions(document, animateMenu);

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
}

int TransportBar::heightWithRows(int rows) const {
    return minimumSizeHint().height() + rows * (fontMetrics().height() + 3);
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

void TransportBar::addCurvesButton(QMenu& menu) {
    QAction* action = menu.addAction("Show C&urves", Qt::CTRL | Qt::Key_U, this, [this](bool curves) {
        tracks_->setShowsCurves(curves);
        if (curves) emit heightWanted(heightWithRows(10));
    });
    action->setCheckable(true);
    QToolButton* button = makeTextButton("Curves", "Shows the values of the selected tracks as curves (Ctrl+U)");
    button->setCheckable(true);
    connect(button, &QToolButton::clicked, action, &QAction::trigger);
    connect(action, &QAction::toggled, button, &QToolButton::setChecked);
    row_->addWidget(button);
    menu.addSeparator();
}

void TransportBar::addKeyButtons(Document& document, KeyEditor& keys, CameraEditor& camera, QMenu& menu) {
    QAction* view = menu.addAction("Key This &View", Qt::Key_I, &camera, &CameraEditor::key);
    QAction* automatic =
        menu.addAction("&Auto-Key Every Edit", Qt::CTRL | Qt::Key_I, this, [&](bool on) { document.autoKeys = on; });
    automatic->setCheckable(true);
    menu.addSeparator();
    auto* cues = new QMenu(this);
    addCueActions(*cues, std::bind_front(&KeyEditor::addCue, &keys));
    menu.addActions(cues->actions());
    menu.addSeparator();

    QToolButton* cue = makeIconButton(icon(Glyph::Bolt), "Add a cue at the playhead");
    cue->setMenu(cues);
    cue->setPopupMode(QToolButton::InstantPopup);
    for (QWidget* widget : {buttonFor(view, Glyph::Camera), cue, buttonFor(automatic, Glyph::Key)}) {
        row_->addWidget(widget);
        spare_ << widget;
    }
}

void TransportBar::addRangeActions(Document& document, QMenu& menu) {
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
}

void TransportBar::resizeEvent(QResizeEvent* /*event*/) {
    for (QWidget* widget : spare_) widget->setHidden(width() < 30 * fontMetrics().height());
}

}  // namespace storm
