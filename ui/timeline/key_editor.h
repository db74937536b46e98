#pragma once

#include <QObject>

#include "scene/base/copy_on_write.h"
#include "scene/edit/key_selection.h"

namespace storm {

class Document;
class Transport;
struct Ray;

/// Which keys and cues are selected, and what can be done to them.
class KeyEditor : public QObject {
    Q_OBJECT

public:
    KeyEditor(Document& document, Transport& transport);

    [[nodiscard]] const KeySelection& selection() const { return selection_; }
    /// Whether it is one key or one cue.
    [[nodiscard]] bool isSingle() const { return selection_.size() == 1 && selection_.begin()->second.size() == 1; }
    /// While this holds, the document has changed and the selection has yet to follow.
    [[nodiscard]] bool isEditing() const { return isEditing_; }
    /// Those of the selected keys. Cues have none.
    [[nodiscard]] std::set<Ease> selectedEases() const;
    /// While it is a single cue, a click on the scene places that, until the next edit or seek.
    void select(const KeySelection& selection);

    /// Selects the key that comes next on the selected rows, or with -1 the one before, and goes there.
    void selectNeighbour(int way);

    using Revalue = std::function<Value(const ParameterInfo&, const Value&)>;
    /// These edits go on until `finishEdit`. Each call starts again from what was selected before the first.
    void move(double shift, const Revalue& revalue = {});
    void stretch(double from, double to);
    void setValue(const Value& value);
    void setSlowArrival(double amount);
    void setCue(std::optional<double> Cue::*place, double value);
    void finishEdit();
    /// The selection as it was when the edit under way began.
    [[nodiscard]] const KeySelection& held() const { return held_ ? *held_ : selection_; }

    void nudge(double step);
    void remove();
    void copy();
    /// At the playhead.
    void paste();
    void ease(Ease ease);
    void addCue(Cue::Kind event);
    /// Keys the value that a track has at that time.
    void addKey(const std::string& path, double time);
    /// Keys all that differs in a file or a built-in. Says why if it cannot be read.
    void keyPresetAt(const QString& nameOrPath, double time);

signals:
    void selectionChanged();
    /// A word for over the scene.
    void prompted(const QString& text);
    void failed(const QString& reason);

private:
    void place(const Ray& ray);
    /// `change` returns what is selected after it.
    void continueEdit(const QString& name, const std::function<KeySelection(Animation&, const KeySelection&)>& change);
    /// Selects what an edit has made, and notes both sides of it for undo and redo.
    void selectAfter(const CopyOnWrite<Animation>& before, const KeySelection& held, const KeySelection& made);
    void followDocument();
    void stopPlacing();

    Document& document_;
    Transport& transport_;
    KeySelection selection_;
    std::optional<KeySelection> held_;
    bool isEditing_ = false;
    /// While a click would place a cue: the transport's count of edits when that began.
    std::optional<std::uint64_t> placingSince_;
    Animation copied_;
    /// The animation before and after the last edit, each with its selection.
    std::vector<std::pair<CopyOnWrite<Animation>, KeySelection>> states_;
};

/// What the editor calls each `Ease`.
inline constexpr std::array<const char*, 3> easeLabels = {"Smooth", "Constant speed", "Hold, then jump"};

/// Such as "Rogue wave".
QString labelOf(Cue::Kind event);

}  // namespace storm
