#pragma once

#include <QTimer>

#include "scene/preset/parameter.h"
#include "ui/document/document.h"

namespace storm {

/// Which terms the wave widgets are working on.
class TermSelection : public QObject {
    Q_OBJECT

public:
    using Terms = std::vector<std::size_t>;

    TermSelection(Document& document, QObject* parent);

    [[nodiscard]] Document& document() const { return document_; }
    /// The document's, as it stands at the playhead.
    [[nodiscard]] const Preset& preset() const { return preset_; }
    [[nodiscard]] const Terms& chosen() const { return chosen_; }
    /// The chosen terms, or without any, all that are switched on.
    [[nodiscard]] Terms chosenOrAll() const;
    void choose(const Terms& terms);

    void edit(const QString& name, const Document::Change& change);
    /// Continues an edit of waves, folding any new rates so that the water does not jump.
    void continueEdit(const QString& name, const Document::Change& change);

    /// Continues an edit of one number of each chosen term. `change` is given the value that it had.
    void continueEdit(const Parameter<Wave>& parameter, const std::function<double(double)>& change);
    /// The term as it was saved, or as it is if it has no saved counterpart.
    [[nodiscard]] const Wave& saved(std::size_t index) const;

    /// Whether periods follow wavelengths, as in deep water.
    bool deepWater = true;

signals:
    /// The choice or the document has changed.
    void changed();

private:
    void follow();
    void followPlayhead();

    Document& document_;
    Preset preset_;
    Terms chosen_;
    QTimer pause_;
};

}  // namespace storm
