#pragma once

#include <QTimer>

#include "ui/document/document.h"

namespace storm {

class NoticeBar;

/// Reloads the document when its file changes. It compares the file's bytes, since a file system watcher goes deaf
/// once an editor saves by renaming.
class DiskMonitor : public QObject {
public:
    DiskMonitor(Document& document, NoticeBar& bar) : DiskMonitor(document, &bar, {}) {}
    /// For a show, which asks nothing and reports on stderr. `reload` reads the changed file.
    DiskMonitor(Document& document, std::function<LoadedPreset()> reload)
        : DiskMonitor(document, nullptr, std::move(reload)) {}

private:
    DiskMonitor(Document& document, NoticeBar* bar, std::function<LoadedPreset()> reload);

    void withdraw();
    void poll();
    void take(const QByteArray& bytes);
    void reportLoss(const QString& message);

    Document& document_;
    NoticeBar* bar_;
    std::function<LoadedPreset()> reload_;
    QTimer timer_;
    /// What the file held at the last look. Without a value, it could not be read.
    std::optional<QByteArray> seen_;
    bool settled_ = true;
    QString posted_;
    LoadedPreset known_;
};

}  // namespace storm
