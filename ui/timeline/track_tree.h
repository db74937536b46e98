#pragma once

#include <QTreeWidget>
#include <set>
#include <string>
#include <vector>

#include "scene/edit/key_selection.h"

namespace storm {

class Document;

/// The names of the cues and tracks, in groups that fold. It decides which rows there are, and where.
class TrackTree : public QTreeWidget {
    Q_OBJECT

public:
    struct Marker {
        double time;
        Ease ease = Ease::Smooth;
        /// A cue that comes too soon after others of its kind.
        bool isLeftOut = false;
    };
    struct Row {
        enum class Type { All, Group, Track, Cues };

        Type type;
        QString label;
        /// The tracks and kinds of cue that it stands for.
        std::vector<std::string> names;
        /// In order of time.
        std::vector<Marker> markers;
    };
    struct PlacedRow {
        const Row* row;
        int top;
    };

    explicit TrackTree(Document& document);

    [[nodiscard]] int rowHeight() const { return fontMetrics().height() + 3; }
    [[nodiscard]] bool isEmpty() const { return rows_.empty(); }
    /// Those that are unfolded and reach between these heights, from the top down.
    [[nodiscard]] std::vector<PlacedRow> rowsBetween(double top, double bottom) const;
    /// Of one track or kind of cue, or null.
    [[nodiscard]] const Row* find(std::string_view name) const;
    /// Unfolds and scrolls to a row, and returns the height of its middle.
    int reveal(std::string_view name);

    /// The tracks and kinds of cue that the selected rows stand for.
    [[nodiscard]] std::set<std::string> chosen() const;
    /// Selects the rows that hold these keys, without `chosenByUser`.
    void showChosen(const KeySelection& selection);

signals:
    /// The rows or their places have changed.
    void changed();
    void chosenByUser();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void rebuild();
    void addGroup(const QString& title, const std::vector<Row>& members);
    void rebuildItems();

    Document& document_;
    CopyOnWrite<Animation> shown_;
    std::vector<Row> rows_;
    /// One for each row.
    std::vector<QTreeWidgetItem*> items_;
    std::set<QString> folded_;
    bool isFollowing_ = false;
};

}  // namespace storm
