#pragma once

#include <QTimer>

#include "ui/document/document.h"

namespace storm {

class NoticeBar;

/// Reloads the document when its file changes. It compares the file's bytes, since a file system watcher goes deaf
/// once an editor saves by renaming.
class DiskMonitor : public QObject {
public:
    /// `reload` reads the changed file, where more is to be done to it than reading.
    DiskMonitor(Document& document, NoticeBar& bar, std::function<LoadedPreset()> reload = {});

private:
    void poll();
    void take(const QByteArray& bytes);
    void reportLoss(const QString& message);

    Document& document_;
    NoticeBar& bar_;
    std::function<LoadedPreset()> reload_;
    QTimer timer_;
    /// What the file held at the last look. Without a value, it could not be read.
    std::optional<QByteArray> seen_;
    bool settled_ = true;
    QString posted_;
    LoadedPreset known_;
};

}  // namespace storm
