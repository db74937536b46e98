#include "ui/timeline/track_editor.h"

#include <QActionGroup>
#include <QContextMenuEvent>
#include <QHBoxLayout>
#include <QMenu>
#include <QScopedValueRollback>
#include <QStackedWidget>

#include "ui/document/document.h"
#include "ui/timeline/key_curves.h"
#include "ui/timeline/key_rows.h"

namespace storm {

TrackEditor::TrackEditor(Document& document, Transport& transport, Timeline& timeline, KeyEditor& editor)
    : document_(document), editor_(editor), tree_(new TrackTree(document)), views_(new QStackedWidget) {
    views_->addWidget(new KeyRows(transport, timeline, *tree_, editor));
    views_->addWidget(new KeyCurves(document, transport, timeline, *tree_, editor));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(tree_);
    row->addWidget(views_, 1);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    addAction("Cu&t", QKeySequence::Cut, this, [&editor] {
        editor.copy();
        editor.remove();
    });
    addAction("C&opy", QKeySequence::Copy, &editor, &KeyEditor::copy);
    addAction("&Paste at the Playhead", QKeySequence::Paste, &editor, &KeyEditor::paste);
    addAction("&Delete", QKeySequence::Delete, &editor, &KeyEditor::remove);
    addAction("Select &All", QKeySequence::SelectAll, this,
              [this] { editor_.select(everythingIn(*document_.preset().animation)); });
    for (QAction* action : actions()) action->setShortcutContext(Qt::WidgetShortcut);
    connect(tree_, &TrackTree::chosenByUser, this, &TrackEditor::selectChosenTracks);
    connect(&editor, &KeyEditor::selectionChanged, this, &TrackEditor::followSelection);
}

void TrackEditor::setShowsCurves(bool curves) { views_->setCurrentIndex(curves ? 1 : 0); }

bool TrackEditor::showsCurves() const { return views_->currentIndex() == 1; }

int TrackEditor::namesWidth() const { return tree_->maximumWidth(); }

/// Among curves, a name only chooses what is shown, since a drag should then move one key and not all.
void TrackEditor::selectChosenTracks() {
    const QScopedValueRollback choosing(isChoosing_, true);
    const std::set<std::string> chosen = tree_->chosen();
    KeySelection keys = showsCurves() ? editor_.selection() : everythingIn(*document_.preset().animation);
    std::erase_if(keys, [&](const auto& row) { return !chosen.contains(row.first); });
    editor_.select(keys);
}

void TrackEditor::followSelection() {
    if (isChoosing_ || showsCurves()) return;
    tree_->showChosen(editor_.selection());
    // A new cue may be on a row that is out of sight.
    if (editor_.isSingle() && !underMouse()) tree_->reveal(editor_.selection().begin()->first);
}

void TrackEditor::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const std::set<Ease> eases = editor_.selectedEases();
    auto* group = new QActionGroup(menu);
    for (std::size_t i = 0; i < easeLabels.size() && !eases.empty(); ++i) {
        const auto ease = static_cast<Ease>(i);
        QAction* action = group->addAction(
            menu->addAction(QString("&") + easeLabels[i], &editor_, std::bind_front(&KeyEditor::ease, &editor_, ease)));
        action->setCheckable(true);
        action->setChecked(eases == std::set{ease});
    }
    menu->addSeparator();
    menu->addActions(actions());
    menu->popup(event->globalPos());
}

QAction* TrackEditor::actionFor(const QKeyEvent& event) const {
    const QList<QAction*> own = actions();
    const auto found = std::ranges::find(own, QKeySequence(event.keyCombination()), &QAction::shortcut);
    return found == own.end() ? nullptr : *found;
}

void TrackEditor::keyPressEvent(QKeyEvent* event) {
    if (QAction* action = actionFor(*event)) return action->trigger();
    if (event->key() == Qt::Key_Escape) return editor_.select({});
    QWidget::keyPressEvent(event);
}

bool TrackEditor::event(QEvent* event) {
    // Here, Copy and Paste are for keys and not for the whole preset.
    if (event->type() != QEvent::ShortcutOverride || actionFor(*static_cast<QKeyEvent*>(event)) == nullptr)
        return QWidget::event(event);
    event->accept();
    return true;
}

}  // namespace storm
