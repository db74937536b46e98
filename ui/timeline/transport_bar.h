#pragma once

#include <QWidget>

class QBoxLayout;
class QMenu;
class QToolButton;

namespace storm {

class Document;
class KeyEditor;
class Timeline;
class TrackRows;
class Transport;

/// All that lies under the scene. It is one slim row, until there are keys or cues to show.
class TransportBar : public QWidget {
public:
    /// Its actions go into the menus too. `last` ends the row.
    TransportBar(Document& document, Transport& transport, KeyEditor& keys, QMenu& sceneMenu, QMenu& animateMenu,
                 QWidget* last);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addPlayButtons(Transport& transport, QMenu& menu);
    void addKeyButtons(Document& document, Transport& transport, KeyEditor& keys, QMenu& menu);
    void arrange();

    Timeline* timeline_;
    TrackRows* rows_;
    QBoxLayout* row_;
    QBoxLayout* column_;
    /// Holds the timeline's place in the row, while that lies above the keys.
    QWidget* gap_;
    /// Those that a narrow window can do without.
    QWidgetList spare_;
};

}  // namespace storm
