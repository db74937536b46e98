#pragma once

#include <QMenu>

#include "ui/disk_monitor.h"
#include "ui/playlist.h"
#include "ui/presenter.h"

namespace storm {

/// Only the scene, for a big screen.
class PlayerWindow : public QWidget {
    Q_OBJECT

public:
    /// `first` is what the playlist gave last. It moves on `every` so many seconds.
    PlayerWindow(Playlist& playlist, const LoadedPreset& first, double every);

    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] Viewport& viewport() { return *viewport_; }

private:
    void moveOn(int way);

    Playlist& playlist_;
    Document document_;
    NoticeBar* bar_;
    Viewport* viewport_;
    DiskMonitor monitor_;
    QMenu keys_;
    QTimer turn_;
};

}  // namespace storm
