#pragma once

#include <QMenu>

#include "ui/document/disk_monitor.h"
#include "ui/document/playlist.h"
#include "ui/view/fullscreen.h"
#include "ui/view/transport.h"

namespace storm {

/// Only the scene, for a big screen.
class PlayerWindow : public QWidget {
    Q_OBJECT

public:
    /// `first` is what the playlist gave last. It moves on `every` so many seconds.
    PlayerWindow(Playlist& playlist, const LoadedPreset& first, double every);
    ~PlayerWindow() override;

    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] Transport& transport() { return transport_; }
    [[nodiscard]] Viewport& viewport() { return *viewport_; }

private:
    void moveOn(int way);

    Playlist& playlist_;
    Document document_;
    Transport transport_;
    NoticeBar* bar_;
    Viewport* viewport_;
    DiskMonitor monitor_;
    QMenu keys_;
    QTimer turn_;
};

}  // namespace storm
