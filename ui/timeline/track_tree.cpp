#include "ui/timeline/track_tree.h"

#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <algorithm>

#include "scene/animation/cues.h"
#include "ui/document/document.h"
#include "ui/panels/panel_groups.h"
#include "ui/timeline/key_editor.h"
#include "ui/widgets/text.h"

namespace storm {

namespace {

using Row = TrackTree::Row;

std::vector<Row> cueRows(const std::vector<Cue>& cues) {
    std::vector<Row> rows;
    const std::vector<bool> crowded = crowdedCues(cues);
    for (std::size_t kind = 0; kind < Cue::names.size(); ++kind) {
        Row row = {Row::Type::Cues, labelOf(static_cast<Cue::Kind>(kind)), {std::string(Cue::names[kind])}};
        for (std::size_t i = 0; i < cues.size(); ++i) {
            if (rowOf(cues[i]) == Cue::names[kind]) row.markers.push_back({cues[i].time, Ease::Smooth, crowded[i]});
        }
        if (const auto leftOut = std::ranges::count_if(row.markers, &TrackTree::Marker::isLeftOut); leftOut > 0)
            row.label += QString(": %1 too soon").arg(leftOut);
        if (!row.markers.empty()) rows.push_back(row);
    }
    return rows;
}

std::vector<Row> trackRows(const std::vector<Track>& tracks, const PanelGroups& panel) {
    std::vector<Row> rows;
    for (const Track& track : tracks) {
        const ParameterInfo* parameter = findParameter(track.path);
        if (std::ranges::count(panel.groups, parameter != nullptr ? parameter->group : termsPath) == 0) continue;
        QString label = parameter != nullptr ? toQt(parameter->label) : "Terms";
        if (parameter != nullptr && toQt(parameter->groupLabel) != panel.title)
            label = toQt(parameter->groupLabel) + ": " + label;
        Row& row = rows.emplace_back(Row{Row::Type::Track, label, {track.path}});
        for (const Key& key : track.keys) row.markers.push_back({key.time, key.ease});
    }
    return rows;
}

void addToSum(Row& sum, const Row& row) {
    sum.names.insert(sum.names.end(), row.names.begin(), row.names.end());
    const auto before = std::ssize(sum.markers);
    for (const TrackTree::Marker& marker : row.markers) sum.markers.push_back({marker.time});
    std::ranges::inplace_merge(sum.markers, sum.markers.begin() + before, {}, &TrackTree::Marker::time);
}

}  // namespace

TrackTree::TrackTree(Document& document) : document_(document) {
    setObjectName("tracks");
    setAccessibleName("Tracks");
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(fontMetrics().height());
    setSelectionMode(ExtendedSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    setFixedWidth(12 * fontMetrics().height());
    connect(&document, &Document::changed, this, &TrackTree::rebuild);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &TrackTree::changed);
    const auto noteFold = [this](const QTreeWidgetItem* item) {
        folded_.erase(item->text(0));
        if (!item->isExpanded()) folded_.insert(item->text(0));
        emit changed();
    };
    connect(this, &QTreeWidget::itemExpanded, this, noteFold);
    connect(this, &QTreeWidget::itemCollapsed, this, noteFold);
    const auto choose = [this] {
        if (!isFollowing_) emit chosenByUser();
    };
    connect(this, &QTreeWidget::itemSelectionChanged, this, choose);
    // A click on a row that shows as selected for one of its keys takes all of them.
    connect(this, &QTreeWidget::itemClicked, this, choose);
    rebuild();
}

void TrackTree::rebuild() {
    if (&*shown_ == &*document_.preset().animation) return;
    shown_ = document_.preset().animation;
    const std::vector<Row> before = std::exchange(rows_, {{Row::Type::All, "Everything"}});
    for (const PanelGroups& panel : panelGroups()) addGroup(panel.title, trackRows(shown_->tracks, panel));
    addGroup("Cues", cueRows(shown_->cues));
    if (std::ranges::count(rows_, Row::Type::Group, &Row::type) < 2) rows_.erase(rows_.begin());

    if (!std::ranges::equal(rows_, before, {}, &Row::names, &Row::names)) rebuildItems();
    for (std::size_t i = 0; i < rows_.size(); ++i) items_[i]->setText(0, rows_[i].label);
    emit changed();
}

void TrackTree::addGroup(const QString& title, const std::vector<Row>& members) {
    if (members.empty()) return;
    Row group = {Row::Type::Group, title};
    for (const Row& member : members) addToSum(group, member);
    addToSum(rows_.front(), group);
    rows_.push_back(std::move(group));
    rows_.insert(rows_.end(), members.begin(), members.end());
}

void TrackTree::rebuildItems() {
    const QSignalBlocker blocker(this);
    const int scrolled = verticalScrollBar()->value();
    clear();
    items_.clear();
    QTreeWidgetItem* group = nullptr;
    for (const Row& row : rows_) {
        const bool isSum = row.type <= Row::Type::Group;
        QTreeWidgetItem* item = items_.emplace_back(isSum ? new QTreeWidgetItem(this) : new QTreeWidgetItem(group));
        item->setSizeHint(0, {0, rowHeight()});
        item->setToolTip(0, row.label);
        if (!isSum) continue;
        group = item;
        item->setExpanded(!folded_.contains(row.label));
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

std::vector<TrackTree::PlacedRow> TrackTree::rowsBetween(double top, double bottom) const {
    std::vector<PlacedRow> placed;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const QRect area = visualItemRect(items_[i]);
        if (area.height() > 0 && area.top() <= bottom && area.top() + area.height() > top)
            placed.push_back({&rows_[i], area.top()});
    }
    return placed;
}

const Row* TrackTree::find(std::string_view name) const {
    const auto found = std::ranges::find_if(
        rows_, [&](const Row& row) { return row.type > Row::Type::Group && row.names.front() == name; });
    return found == rows_.end() ? nullptr : &*found;
}

int TrackTree::reveal(std::string_view name) {
    const Row* row = find(name);
    if (row == nullptr) return 0;
    const QTreeWidgetItem* item = items_[static_cast<std::size_t>(row - rows_.data())];
    scrollToItem(item);
    return visualItemRect(item).center().y();
}

std::set<std::string> TrackTree::chosen() const {
    std::set<std::string> names;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        if (items_[i]->isSelected()) names.insert(rows_[i].names.begin(), rows_[i].names.end());
    }
    return names;
}

void TrackTree::showChosen(const KeySelection& selection) {
    const QScopedValueRollback following(isFollowing_, true);
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const bool isChosen = rows_[i].type > Row::Type::Group && selection.contains(rows_[i].names.front());
        if (items_[i]->isSelected() != isChosen) items_[i]->setSelected(isChosen);
    }
}

void TrackTree::keyPressEvent(QKeyEvent* event) {
    // Qt would copy the row's name, where keys are meant.
    if (event->matches(QKeySequence::Copy)) return event->ignore();
    QTreeWidget::keyPressEvent(event);
}

}  // namespace storm
