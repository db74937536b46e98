#pragma once

#include <QObject>
#include <QUndoStack>
#include <functional>
#include <optional>

#include "scene/animation/keyed_values.h"
#include "scene/files/preset_file.h"

namespace storm {

/// Its name, or else that of its file.
QString titleOf(const Preset& preset, const QString& path);

/// The preset being edited, its file and its history. Panels and the viewport talk to this, never to each other.
class Document : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Preset&)>;

    explicit Document(const LoadedPreset& loaded);

    [[nodiscard]] const Preset& preset() const { return preset_; }
    /// The preset as it was last opened or saved.
    [[nodiscard]] const LoadedPreset& saved() const { return saved_; }
    /// Whether closing it would lose anything: it has been edited, or its file no longer holds it.
    [[nodiscard]] bool isModified() const;
    void setFileLost(bool lost);
    [[nodiscard]] QString title() const { return titleOf(preset_, saved_.path); }
    /// Its finished steps.
    [[nodiscard]] QUndoStack& history() { return *history_; }
    /// Gives them away, so that `open` can bring them back later.
    std::unique_ptr<QUndoStack> takeHistory();
    /// Both finish the edit under way first.
    void undo();
    void redo();
    [[nodiscard]] bool isEditing() const { return gesture_.has_value(); }
    /// The name of the edit under way, if it has changed anything.
    [[nodiscard]] QString unfinishedEdit() const {
        return gesture_ && gesture_->hasEffect ? gesture_->name : QString();
    }

    /// One named step in the history.
    void edit(const QString& name, const Change& change);
    /// A step that goes on until `finishEdit`, such as a drag. Each call starts again from the preset as it was
    /// before the first, so that dragging there and back leaves no trace.
    /// A change that could not be saved is refused.
    void continueEdit(const QString& name, const Change& change);
    void finishEdit();

    /// Starts afresh with another preset, and with any unsaved edits to it and the steps that led to them.
    void open(const LoadedPreset& loaded, const std::optional<Preset>& edited = {},
              std::unique_ptr<QUndoStack> history = {});
    /// Takes what the file now holds, as a step that can be undone.
    void reload(const QString& name, const LoadedPreset& loaded);
    /// Throws if the file cannot be written, and then changes nothing.
    void saveAs(const QString& path);

    /// The scene's time, at which edits of rates keep things in place.
    [[nodiscard]] double time() const { return timeSource_ ? timeSource_() : 0; }
    /// The time at which the edit under way began. A drag keeps to the key that it started on, while the scene plays.
    [[nodiscard]] double editTime() const { return gesture_ ? gesture_->time : time(); }
    void setTimeSource(std::function<double()> source) { timeSource_ = std::move(source); }

    /// The values that its keys give it at the playhead.
    [[nodiscard]] const Preset& now() const;
    /// The terms that the Waves panel lists.
    [[nodiscard]] std::vector<Wave> terms() const;
    /// Whether a parameter changes over time, by its own keys or with the dial's.
    [[nodiscard]] bool isKeyed(std::string_view path) const;
    /// Continues an edit of one parameter at the playhead.
    void setAtPlayhead(const QString& name, const Parameter<Preset>& parameter, const Value& value);
    /// Whether every edit of a parameter makes a key.
    bool autoKeys = false;

    /// While live values lie over the preset, the controls show them. `withLiveValues` is empty when there are none.
    void showLive(std::optional<Preset> withLiveValues, const std::function<bool(const Parameter<Preset>&)>& isHeld);
    /// The preset with the live values over it, or nothing if there are none.
    [[nodiscard]] const std::optional<Preset>& withLiveValues() const { return live_; }
    /// What a control shows of a parameter, if live values have changed it.
    [[nodiscard]] std::optional<Value> liveValue(const Parameter<Preset>& parameter) const;
    [[nodiscard]] bool isHeld(const Parameter<Preset>& parameter) const {
        return std::ranges::count(held_, &parameter) > 0;
    }

    /// The model in this file is the one to show. It is null if the file cannot be read. That is no edit.
    void setModel(const QString& path, std::shared_ptr<const Model> model);
    /// With that model, if it is the one that `preset` names.
    [[nodiscard]] Preset withKnownModel(Preset preset) const;

    /// The preset to draw: a stand-in while comparing, and only the solo terms if there are any.
    [[nodiscard]] Preset shown() const;
    void compareWith(const std::optional<Preset>& other);
    void setSolo(const std::vector<std::size_t>& terms);
    /// For previewing an export, which has the whole sea.
    void suspendSolo(bool suspended);

signals:
    /// The preset, the saved preset or what is shown has changed.
    void changed();
    /// The edit that was under way has ended.
    void editFinished();
    void historyChanged();
    /// Only while there are keys.
    void playheadMoved();
    /// Comes before `changed` when the preset is another one altogether.
    void opened();
    /// The open file was read again, after another program changed it.
    void reloaded();
    void liveValuesChanged();
    /// The user is setting a parameter that was held.
    void takenByHand(const storm::Parameter<storm::Preset>* parameter);
    /// An edit did less than it was asked, or nothing.
    void remarked(const QString& remark);

private:
    class Step;
    struct Gesture {
        QString name;
        Preset before;
        double time = 0;
        bool hasEffect = false;
        /// For an edit of one parameter, its value on screen when that began.
        std::optional<Value> start;
    };

    /// With null, it starts an empty one.
    void setHistory(std::unique_ptr<QUndoStack> history);
    void assign(const Preset& preset);
    [[nodiscard]] const KeyedValues& keyed() const;

    Preset preset_;
    LoadedPreset saved_;
    bool isFileLost_ = false;
    std::optional<Preset> live_;
    std::vector<const Parameter<Preset>*> held_;
    QString modelPath_;
    std::shared_ptr<const Model> model_;
    QString remark_;
    std::unique_ptr<QUndoStack> history_;
    std::optional<Gesture> gesture_;
    std::function<double()> timeSource_;
    std::optional<Preset> comparison_;
    std::vector<std::size_t> solo_;
    bool isSoloSuspended_ = false;
    /// Worked out when they are asked for.
    mutable std::optional<KeyedValues> keyed_;
    mutable std::optional<std::pair<double, Preset>> now_;
};

}  // namespace storm
