#pragma once

#include <QWidget>

class QStackedWidget;

namespace storm {

class Document;
class KeyEditor;
class Timeline;
class TrackTree;
class Transport;

/// The names of the tracks, and beside them their keys or their curves. It has the menu and the keys for editing those.
class TrackEditor : public QWidget {
    Q_OBJECT

public:
    TrackEditor(Document& document, Transport& transport, Timeline& timeline, KeyEditor& editor);

    void setShowsCurves(bool curves);
    /// The room that the names take, which the timeline above must leave too.
    [[nodiscard]] int namesWidth() const;

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    [[nodiscard]] bool showsCurves() const;
    [[nodiscard]] QAction* actionFor(const QKeyEvent& event) const;
    void selectChosenTracks();
    void followSelection();

    Document& document_;
    KeyEditor& editor_;
    TrackTree* tree_;
    QStackedWidget* views_;
    bool isChoosing_ = false;
};

}  // namespace storm
