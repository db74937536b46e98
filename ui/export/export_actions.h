#pragma once

#include <QDockWidget>

#include "ui/export/export_panel.h"
#include "ui/export/job_queue.h"

class QMenu;

namespace storm {

class NoticeBar;

/// The ways that a storm leaves the editor.
class ExportActions : public QObject {
public:
    ExportActions(Document& document, Transport& transport, Viewport& viewport, NoticeBar& bar);

    void addTo(QMenu& menu);
    void copyPicture();
    /// The window must take both.
    [[nodiscard]] QDockWidget* dock() const { return dock_; }
    [[nodiscard]] JobQueue* jobs() const { return jobs_; }

private:
    void open();
    void place(const ExportJob& job);
    QString askForFile(const ExportFormat& format);

    Document& document_;
    Transport& transport_;
    Viewport& viewport_;
    ExportPanel* panel_;
    QDockWidget* dock_;
    JobQueue* jobs_;
};

}  // namespace storm
