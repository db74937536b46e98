#include "ui/document/document.h"

#include <QDir>

#include "scene/animation/play_range.h"
#include "scene/edit/keying.h"
#include "scene/files/atomic_file.h"
#include "scene/files/files.h"
#include "scene/files/model_file.h"
#include "scene/preset/dial/dial.h"
#include "scene/preset/drift.h"
#include "scene/preset/preset_error.h"
#include "ui/widgets/text.h"

namespace storm {

class Document::Step : public QUndoCommand {
public:
    /// The document holds its result already.
    Step(Document& document, const Gesture& gesture)
        : QUndoCommand(gesture.name), document_(document), before_(gesture.before), after_(document.preset_) {}

    void undo() override { show(before_); }
    void redo() override {
        if (!std::exchange(isNew_, false)) show(after_);
    }

private:
    void show(const Preset& preset) {
        document_.gesture_.reset();
        document_.assign(preset);
    }

    Document& document_;
    Preset before_;
    Preset after_;
    bool isNew_ = true;
};

Document::Document(const LoadedPreset& loaded) : preset_(loaded.preset), saved_(loaded) { setHistory({}); }

void Document::setHistory(std::unique_ptr<QUndoStack> history) {
    if (!history) {
        history = std::make_unique<QUndoStack>();
        history->setUndoLimit(1000);
    }
    history_ = std::move(history);
    connect(history_.get(), &QUndoStack::indexChanged, this, &Document::historyChanged);
    emit historyChanged();
}

std::unique_ptr<QUndoStack> Document::takeHistory() {
    std::unique_ptr<QUndoStack> taken = std::move(history_);
    taken->disconnect(this);
    setHistory({});
    return taken;
}

QString titleOf(const Preset& preset, const QString& path) {
    QString name = toQt(preset.name).left(200).simplified();
    if (!name.isEmpty()) return name;
    return path.isEmpty() ? "Untitled" : QFileInfo(path).completeBaseName();
}

bool Document::isModified() const {
    const bool isGone = QDir::isAbsolutePath(saved_.source) && !QFileInfo::exists(saved_.source);
    return preset_ != saved_.preset || isFileLost_ || isGone;
}

void Document::setFileLost(bool lost) {
    if (std::exchange(isFileLost_, lost) != lost) emit changed();
}

void Document::edit(const QString& name, const Change& change) {
    finishEdit();
    continueEdit(name, change);
    finishEdit();
}

void Document::continueEdit(const QString& name, const Change& change) {
    if (gesture_ && gesture_->name != name) finishEdit();
    if (!gesture_) gesture_ = {name, preset_, time()};
    Preset after = gesture_->before;
    change(after);
    const bool hasEffect = after != gesture_->before;
    if (preset_ != gesture_->before) keepPlaces(gesture_->before, preset_, after, time());
    try {
        checkGrowth(gesture_->before, after);
    } catch (const PresetError& error) {
        remark_ = name + " was not done: " + error.what() + ".";
        return;
    }
    gesture_->hasEffect = hasEffect;
    if (after != preset_) assign(after);
}

void Document::finishEdit() {
    const std::optional<Gesture> gesture = std::exchange(gesture_, std::nullopt);
    if (gesture && gesture->hasEffect) {
        history_->push(new Step(*this, *gesture));
    } else if (gesture && preset_ != gesture->before) {
        assign(gesture->before);
    }
    if (gesture) emit editFinished();
    if (!remark_.isEmpty()) emit remarked(std::exchange(remark_, {}));
}

void Document::undo() {
    finishEdit();
    history_->undo();
}

void Document::redo() {
    finishEdit();
    history_->redo();
}

void Document::open(const LoadedPreset& loaded, const std::optional<Preset>& edited,
                    std::unique_ptr<QUndoStack> history) {
    finishEdit();
    setHistory(std::move(history));
    saved_ = loaded;
    isFileLost_ = false;
    preset_ = edited.value_or(loaded.preset);
    keyed_.reset();
    solo_.clear();
    emit opened();
    emit changed();
}

void Document::reload(const QString& name, const LoadedPreset& loaded) {
    saved_ = loaded;
    isFileLost_ = false;
    edit(name, [&](Preset& preset) { preset = loaded.preset; });
    emit reloaded();
    emit changed();
}

void Document::saveAs(const QString& path) {
    const QByteArray bytes = encodePreset(withModelPathFrom(preset_, QFileInfo(absolutePath(path)).path()));
    writeOutput(path, bytes);
    isFileLost_ = false;
    saved_ = {preset_, absolutePath(path), bytes, {}, absolutePath(path)};
    finishEdit();
    emit changed();
}

const KeyedValues& Document::keyed() const {
    if (!keyed_) {
        keyed_.emplace(preset_);
        now_.reset();
    }
    return *keyed_;
}

const Preset& Document::now() const {
    if (preset_.animation->tracks.empty()) return preset_;
    const KeyedValues& values = keyed();
    if (!now_ || now_->first != time()) now_ = {time(), values.at(time())};
    return now_->second;
}

std::vector<Wave> Document::terms() const {
    return preset_.animation->tracks.empty() ? preset_.waves : keyed().termsAt(editTime());
}

bool Document::isKeyed(std::string_view path) const {
    return !preset_.animation->tracks.empty() && (preset_.animation->find(path) != nullptr || keyed().drives(path));
}

void Document::setAtPlayhead(const QString& name, const Parameter<Preset>& parameter, const Value& value) {
    if (std::erase(held_, &parameter) > 0) emit takenByHand(&parameter);
    if (!gesture_ || gesture_->name != name) {
        finishEdit();
        gesture_ = {name, preset_, time(), false, parameter.get(now())};
    }
    continueEdit(name, [&](Preset& preset) {
        // A value that is back where it began has not been set.
        remark_ =
            value == gesture_->start ? "" : toQt(storm::setAtPlayhead(preset, parameter, value, time(), autoKeys));
    });
}

void Document::showLive(std::optional<Preset> withLiveValues,
                        const std::function<bool(const Parameter<Preset>&)>& isHeld) {
    live_ = std::move(withLiveValues);
    held_.clear();
    for (const Parameter<Preset>& parameter : presetParameters()) {
        if (isHeld(parameter)) held_.push_back(&parameter);
    }
    emit liveValuesChanged();
}

std::optional<Value> Document::liveValue(const Parameter<Preset>& parameter) const {
    const bool followsHeldDial = followsDial(preset_, parameter) &&
                                 std::ranges::any_of(held_, [](const auto* held) { return held->group == "beaufort"; });
    if (!live_ || isEditing() || !(isHeld(parameter) || followsHeldDial)) return std::nullopt;
    return parameter.get(*live_);
}

void Document::setModel(const QString& path, std::shared_ptr<const Model> model) {
    modelPath_ = path;
    model_ = std::move(model);
    emit changed();
}

Preset Document::withKnownModel(Preset preset) const {
    if (model_ && !hasModelFromPage(preset) && modelPathOf(preset) == modelPath_) preset.modelLink.loaded = model_;
    return preset;
}

Preset Document::shown() const {
    Preset shown = withKnownModel(comparison_.value_or(preset_));
    // While its model is being read, the built-in ship would only flash up.
    if (!shown.ship.model.empty() && !shown.modelLink.loaded && modelPathOf(shown) != modelPath_)
        shown.ship.visible = false;
    shown.camera = preset_.camera;
    if (comparison_ || isSoloSuspended_) return shown;
    if (solo_.empty()) return shown;
    // The sea stays as it is at the playhead.
    if (!shown.animation->tracks.empty()) {
        moveDial(shown, now().beaufort);
        shown.waves = terms();
        Animation& animation = shown.animation.edit();
        animation.length = playRange(preset_).length;
        std::erase_if(animation.tracks, [](const Track& track) {
            return track.path == termsPath || track.path.starts_with("beaufort.");
        });
    }
    for (std::size_t i = 0; i < shown.waves.size(); ++i) shown.waves[i].enabled = std::ranges::count(solo_, i) > 0;
    return shown;
}

void Document::compareWith(const std::optional<Preset>& other) {
    if (std::exchange(comparison_, other) != other) emit changed();
}

void Document::setSolo(const std::vector<std::size_t>& terms) {
    if (std::exchange(solo_, terms) != terms) emit changed();
}

void Document::suspendSolo(bool suspended) {
    if (std::exchange(isSoloSuspended_, suspended) != suspended) emit changed();
}

void Document::assign(const Preset& preset) {
    preset_ = preset;
    keyed_.reset();
    emit changed();
}

}  // namespace storm
