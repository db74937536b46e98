#pragma once

#include <QWidget>

class QBoxLayout;
class QMenu;

namespace storm {

class CameraEditor;
class Document;
class KeyEditor;
class Timeline;
class TrackEditor;
class Transport;

/// All that lies under the scene: the ruler, the tracks, and a row of buttons. Only the user changes its height.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    /// Its actions go into the menus too. `last` ends the row.
    TransportBar(Document& document, Transport& transport, KeyEditor& keys, CameraEditor& camera, QMenu& sceneMenu,
                 QMenu& animateMenu, QWidget* last);

    /// With room for this many rows of keys.
    [[nodiscard]] int heightWithRows(int rows) const;
    [[nodiscard]] QSize sizeHint() const override { return {0, heightWithRows(6)}; }

signals:
    /// The user has asked for the curves, which need at least this much.
    void heightWanted(int height);
    void doneWithKeys();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addPlayButtons(Transport& transport, QMenu& menu);
    void addCurvesButton(QMenu& menu);
    void addKeyButtons(Document& document, KeyEditor& keys, CameraEditor& camera, QMenu& menu);
    void addRangeActions(Document& document, QMenu& menu);

    Timeline* timeline_;
    TrackEditor* tracks_;
    QBoxLayout* row_;
    /// Those that a narrow window can do without.
    QWidgetList spare_;
};

}  // namespace storm
