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
    /// Those of the selected keys. Cues have none.
    [[nodiscard]] std::set<Ease> selectedEases() const;
    /// While it is a single cue, a click on the scene places that.
    void select(const KeySelection& selection);

    /// Moves what was selected when the drag began, until the document's edit is finished.
    void drag(const KeySelection& held, double shift);
    void nudge(double step);
    void remove();
    void copy();
    /// At the playhead.
    void paste();
    void ease(Ease ease);
    void addCue(Cue::Kind event);
    /// Keys all that differs in a file or a built-in. Says why if it cannot be read.
    void keyPresetAt(const QString& nameOrPath, double time);

signals:
    void selectionChanged();
    /// A word for over the scene.
    void prompted(const QString& text);
    void failed(const QString& reason);

private:
    void place(const Ray& ray);
    /// Selects what an edit has made, and notes both sides of it for undo and redo.
    void selectAfter(const CopyOnWrite<Animation>& before, const KeySelection& held, const KeySelection& made);
    void followDocument();

    Document& document_;
    Transport& transport_;
    KeySelection selection_;
    Animation copied_;
    /// The animation before and after the last edit, each with its selection.
    std::vector<std::pair<CopyOnWrite<Animation>, KeySelection>> states_;
};

/// Such as "Rogue wave".
QString labelOf(Cue::Kind event);

}  // namespace storm
