#pragma once

#include <QMainWindow>

#include "ui/disk_monitor.h"
#include "ui/file_actions.h"

namespace storm {

class Viewport;

/// The editor: the scene in the middle, and the panels around it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const LoadedPreset& loaded);
    ~MainWindow() override;

    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] Viewport& viewport() { return *viewport_; }
    [[nodiscard]] NoticeBar& noticeBar() { return *bar_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void buildDocks();
    void buildMenus();
    void buildViewMenu(QMenu& menu);
    void showTitle();
    void keepView();
    void showOnlyScene(bool only);

    Document document_;
    NoticeBar* bar_;
    Viewport* viewport_;
    FileActions files_;
    DiskMonitor monitor_;

    QList<QDockWidget*> docks_;
    QByteArray defaultLayout_;
    /// The layout to come back to. It is empty unless only the scene is shown.
    QByteArray layoutBeforeFullscreen_;
    QAction* leaveFullscreen_ = nullptr;
};

}  // namespace storm
