#pragma once

#include <QMainWindow>

#include "ui/camera/camera_editor.h"
#include "ui/document/disk_monitor.h"
#include "ui/document/file_actions.h"
#include "ui/document/model_monitor.h"
#include "ui/document/recovery.h"
#include "ui/export/export_actions.h"
#include "ui/play/sound_output.h"
#include "ui/play/transport.h"
#include "ui/show/stage.h"
#include "ui/timeline/key_editor.h"

class QSplitter;

namespace storm {

class TransportBar;

/// The editor: the scene in the middle, and the panels around it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const LoadedPreset& loaded);
    ~MainWindow() override;

    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] Transport& transport() { return transport_; }
    [[nodiscard]] Viewport& viewport() { return *viewport_; }
    [[nodiscard]] Stage& stage() { return stage_; }
    [[nodiscard]] NoticeBar& noticeBar() { return *bar_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;

    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool event(QEvent* event) override;

private:
    void buildDocks();
    void buildCentre();
    void buildMenus();
    void buildEditMenu(QMenu& menu);
    void addUndoActions(QMenu& menu);
    void buildViewMenu(QMenu& menu);
    void buildSceneMenu(QMenu& menu);
    void setTimelineHeight(int height);
    void focusScene();
    void showTitle();

    void showOnlyScene(bool only);

    Document document_;
    Transport transport_;
    KeyEditor keys_;
    CameraEditor camera_;
    SoundOutput sound_;
    Viewport* viewport_;
    NoticeBar* bar_;
    FileActions files_;
    ExportActions exports_;
    DiskMonitor monitor_;
    ModelMonitor models_;
    Recovery recovery_;
    Stage stage_;

    QSplitter* splitter_ = nullptr;
    TransportBar* transportBar_ = nullptr;
    QWidget* cameraBar_ = nullptr;
    QList<QDockWidget*> docks_;
    QByteArray defaultLayout_;
    /// The layout to come back to. It is empty unless only the scene is shown.
    QByteArray layoutBeforeFullscreen_;

    QAction* leaveFullscreen_ = nullptr;
};

}  // namespace storm
