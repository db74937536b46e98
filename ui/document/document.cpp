#include "ui/document/document.h"

#include <QDir>

#include "scene/io/files.h"
#include "scene/io/output.h"
#include "scene/params/keying.h"
#include "scene/params/motion.h"
#include "ui/widgets/text.h"

namespace storm {

class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& name, Preset after)
        : QUndoCommand(name), document_(document), before_(document.preset_), after_(std::move(after)) {}

    void undo() override { show(before_); }
    void redo() override { show(after_); }
    void extendTo(const Preset& after) { after_ = after; }

private:
    void show(const Preset& preset) {
        document_.gesture_.reset();
        document_.assign(preset);
    }

    Document& document_;
    Preset before_;
    Preset after_;
};

Document::Document(const LoadedPreset& loaded) : preset_(loaded.preset), saved_(loaded) { history_.setUndoLimit(1000); }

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
    if (!gesture_ || gesture_->name != name) gesture_ = {name, preset_, time()};
    Gesture gesture = *gesture_;
    Preset after = gesture.before;
    change(after);
    if (gesture.step != nullptr) keepPlaces(gesture.before, preset_, after, time());
    if (after == preset_) return;

    if (gesture.step != nullptr) {
        gesture.step->extendTo(after);
        return assign(after);
    }
    gesture.step = new Step(*this, name, after);
    history_.push(gesture.step);
    gesture_ = gesture;
}

void Document::finishEdit() {
    gesture_.reset();
    if (!remark_.isEmpty()) emit remarked(std::exchange(remark_, {}));
}

void Document::open(const LoadedPreset& loaded) {
    finishEdit();
    history_.clear();
    saved_ = loaded;
    isFileLost_ = false;
    preset_ = loaded.preset;
    keyed_.reset();
    solo_.clear();
    emit opened();
    emit changed();
}

void Document::reload(const QString& name, const LoadedPreset& loaded) {
    saved_ = loaded;
    isFileLost_ = false;
    edit(name, [&](Preset& preset) { preset = loaded.preset; });
    emit changed();
}

void Document::saveAs(const QString& path) {
    const QByteArray bytes = encodePreset(preset_);
    writeOutput(path, bytes);
    isFileLost_ = false;
    saved_ = {preset_, absolutePath(path), bytes, {}, absolutePath(path)};
    finishEdit();
    emit changed();
}

const Preset& Document::now() const {
    if (preset_.animation->tracks.empty()) return preset_;
    if (!keyed_) now_.reset();
    if (!keyed_) keyed_.emplace(preset_);
    if (!now_ || now_->first != time()) now_ = {time(), keyed_->at(time())};
    return now_->second;
}

bool Document::isKeyed(std::string_view path) const {
    if (preset_.animation->tracks.empty()) return false;
    std::ignore = now();
    return preset_.animation->find(path) != nullptr || keyed_->drives(path);
}

void Document::direct(const QString& name, const Parameter<Preset>& parameter, const Value& value) {
    continueEdit(
        name, [&](Preset& preset) { remarkOnEdit(toQt(storm::direct(preset, parameter, value, time(), autoKeys))); });
}

Preset Document::shown() const {
    Preset shown = comparison_.value_or(preset_);
    shown.camera = preset_.camera;
    if (comparison_ || isSoloSuspended_) return shown;
    if (solo_.empty()) return shown;
    shown.waves = termsAt(shown, time());
    if (!shown.animation->tracks.empty())
        std::erase_if(shown.animation.edit().tracks, [](const Track& track) {
            return track.path == termsPath || track.path.starts_with("beaufort.");
        });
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
