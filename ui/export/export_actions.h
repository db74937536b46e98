#pragma once

#include <QPointer>

#include "scene/io/text_export.h"
#include "ui/export/export_dialog.h"

class QMenu;

namespace storm {

class NoticeBar;

/// The ways that a storm leaves the editor.
class ExportActions : public QObject {
public:
    ExportActions(Document& document, Transport& transport, Viewport& viewport, NoticeBar& bar);

    void addTo(QMenu& menu);
    void copyPicture();

private:
    void openDialog(ExportDialog::Kind kind);
    void render(const ExportDialog& dialog, bool isVideo);
    void writeText(const TextFormat& format);
    QString askForFile(const QString& label, const QString& ending);
    /// Runs a job that makes `what` with a progress dialog, and says how it ended.
    bool run(const QString& what, const std::function<void(const Progress&)>& job);

    Document& document_;
    Transport& transport_;
    Viewport& viewport_;
    NoticeBar& bar_;
    QPointer<ExportDialog> dialog_;
};

}  // namespace storm
