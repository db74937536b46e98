#include "ui/timeline/key_fields.h"

#include <QComboBox>
#include <QHBoxLayout>

#include "scene/animation/cues.h"
#include "scene/animation/evaluator.h"
#include "scene/animation/interpolation.h"
#include "scene/animation/play_range.h"
#include "scene/base/bearing.h"
#include "scene/preset/json/animation_reader.h"
#include "ui/document/document.h"
#include "ui/timeline/key_editor.h"
#include "ui/widgets/control.h"
#include "ui/widgets/text.h"

namespace storm {

namespace {

constexpr Range keyTimes = Animation::times.slider(0, 10);

void showIf(bool shown, Control* field, const Value& value) {
    if (shown) field->display(value, value);
    field->setVisible(shown);
}

}  // namespace

KeyFields::KeyFields(Document& document, KeyEditor& editor)
    : document_(document), editor_(editor), ease_(new QComboBox) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    const auto moveTo = [this](double time) { editor_.move(time - earliestOf(editor_.held())); };
    time_ = makeNumber({"time", "Time", "When the selected key or cue is.", keyTimes}, moveTo);
    from_ = makeNumber({"from", "Start", "Moves the selection, so that it starts at this time.", keyTimes}, moveTo);
    to_ = makeNumber({"to", "Stretch to", "Stretches the selection, so that it ends at this time.", keyTimes},
                     [this](double time) { editor_.stretch(earliestOf(editor_.held()), time); });
    bearing_ = makeNumber({"bearing", "Bearing", "From the ship: 0 is ahead, 90 is starboard.", bearing},
                          [this](double degrees) { editor_.setCue(&Cue::bearing, degrees); });
    distance_ = makeNumber({"distance", "Distance", "From the ship.", Cue::distances.slider(0, 200)},
                           [this](double metres) { editor_.setCue(&Cue::distance, metres); });

    slowArrival_ = makeNumber(animationFields::slowArrival, [this](double amount) { editor_.setSlowArrival(amount); });
    ease_->setAccessibleName("Key easing");
    ease_->setToolTip("How the value gets from the selected keys to the next ones");
    ease_->setPlaceholderText("Mixed");
    for (const char* label : easeLabels) ease_->addItem(label);
    row->addWidget(ease_);
    row->addStretch();
    connect(ease_, &QComboBox::activated, this, [this](int index) { editor_.ease(static_cast<Ease>(index)); });
    connect(&editor, &KeyEditor::selectionChanged, this, &KeyFields::refresh);
    connect(&document, &Document::changed, this, &KeyFields::refresh);
    refresh();
}

Control* KeyFields::makeField(const ParameterInfo& parameter, const std::function<void(const Value&)>& edit) {
    Control* field = makeControl(parameter);
    field->setMaximumWidth((parameter.kind == Kind::Choice ? 20 : 11) * fontMetrics().height());
    auto* row = static_cast<QHBoxLayout*>(layout());
    // A narrow row is shared out by the length of the words.
    const int share = fontMetrics().horizontalAdvance(toQt(parameter.label) + " 000.0 m");
    row->insertWidget(row->indexOf(parameter.key == "value" ? static_cast<QWidget*>(slowArrival_) : ease_), field,
                      share);
    connect(field, &Control::edited, this, edit);
    connect(field, &Control::finished, &editor_, &KeyEditor::finishEdit);
    connect(field, &Control::finished, this, &KeyFields::finished);
    connect(field, &Control::doneWithKeys, this, &KeyFields::doneWithKeys);
    return field;
}

Control* KeyFields::makeNumber(const Declaration& declaration, const std::function<void(double)>& edit) {
    return makeField({declaration, Kind::Number, "key", "Selection"},
                     [edit](const Value& value) { edit(std::get<double>(value)); });
}

void KeyFields::refresh() {
    if (editor_.isEditing()) return;
    const KeySelection& selection = editor_.selection();
    const double first = earliestOf(selection);
    const double last = latestOf(selection);
    showIf(!selection.empty() && first == last, time_, first);
    showIf(first < last, from_, first);
    showIf(first < last, to_, last);
    showValue();
    showCue();
    showEasing();
}

void KeyFields::showEasing() {
    // No way leads to the first key of a track.
    std::optional<double> slowest;
    for (const Track& track : document_.preset().animation->tracks) {
        for (const Key& key : std::span(track.keys).subspan(1)) {
            if (holds(editor_.selection(), track.path, key.time))
                slowest = std::max(slowest.value_or(0), key.slowArrival);
        }
    }
    showIf(slowest.has_value(), slowArrival_, slowest.value_or(0));
    const std::set<Ease> eases = editor_.selectedEases();
    ease_->setCurrentIndex(eases.size() == 1 ? static_cast<int>(*eases.begin()) : -1);
    ease_->setVisible(!eases.empty());
}

void KeyFields::showValue() {
    const KeySelection& selection = editor_.selection();
    const Track* track = editor_.isSingle() ? document_.preset().animation->find(selection.begin()->first) : nullptr;
    const ParameterInfo* parameter = track != nullptr ? findParameter(track->path) : nullptr;
    // A curve of the grade needs more room than there is here.
    if (parameter != nullptr && parameter->kind == Kind::Curve) parameter = nullptr;
    if (std::exchange(valueOf_, parameter) != parameter && value_ != nullptr) {
        value_->disconnect(this);
        value_->hide();
        std::exchange(value_, nullptr)->deleteLater();
    }
    if (parameter == nullptr) return;
    if (value_ == nullptr) {
        ParameterInfo shown = *parameter;
        shown.key = "value";
        shown.label = "Value";
        shown.group = "key";
        shown.groupLabel = "Selection";
        value_ = makeField(shown, [this](const Value& value) { editor_.setValue(value); });
        setTabOrder(time_, value_);
    }
    showIf(true, value_, keySpanAt(*track, earliestOf(selection)).from->value);
}

void KeyFields::showCue() {
    const std::vector<Cue>& cues = document_.preset().animation->cues;
    const auto found = std::ranges::find_if(
        cues, [&](const Cue& cue) { return editor_.isSingle() && holds(editor_.selection(), rowOf(cue), cue.time); });
    if (found == cues.end()) {
        for (Control* field : {bearing_, distance_}) field->hide();
        return;
    }
    Cue cue = *found;
    const bool hasDistance = cue.event != Cue::Kind::Wave;
    if (hasDistance && !(cue.bearing && cue.distance)) {
        // It is shown where it will happen.
        AnimationEvaluator(document_.preset())
            .forEachCue(cue.event, cue.time - 1e-4, cue.time + 1e-4,
                        [&](const Cue& placed, std::size_t) { cue = placed; });
    }
    showIf(true, bearing_, wrappedBearing(cue.bearing.value_or(document_.now().wind.direction)));
    showIf(hasDistance, distance_, cue.distance.value_or(defaultDistance(cue.event, document_.now().sky.cloudHeight)));
}

Control* makeLengthField(Document& document) {
    Control* field =
        makeControl({{"length", "Stretch all to",
                      "Speeds up or slows down all keys and cues, so that the animation lasts this long.\nTo end it "
                      "sooner instead, press ] there. Until then, it waits for the thunder of its last cue.",
                      between(0.1, 1e6, "s").slider(0, 60)},
                     Kind::Number,
                     "key",
                     "Animation"});
    const auto display = [field, &document] {
        const bool isAnimated = document.preset().animation->keyAndCueCount() > 0;
        const double length = isAnimated ? playRange(document.preset()).length : 0;
        field->display(length, length);
        field->setUnused(length > 0 ? "" : "–");
    };
    display();
    QObject::connect(&document, &Document::changed, field, display);
    QObject::connect(field, &Control::finished, &document, &Document::finishEdit);
    QObject::connect(field, &Control::edited, &document, [&document](const Value& seconds) {
        document.continueEdit("Stretch Animation",
                              [&](Preset& preset) { stretchAll(preset, std::get<double>(seconds)); });
    });
    return field;
}

}  // namespace storm
