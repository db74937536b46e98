#pragma once

#include <QMenu>

#include "ui/document/disk_monitor.h"
#include "ui/document/model_monitor.h"
#include "ui/play/fullscreen.h"
#include "ui/play/sound_output.h"
#include "ui/play/transport.h"
#include "ui/show/show.h"

namespace storm {

/// Only the scene, for a big screen.
class PlayerWindow : public QWidget {
    Q_OBJECT

public:
    /// `first` is what the playlist gave last. It moves on `every` so many seconds, or with 0 never, and the weather
    /// changes over `fade` seconds.
    PlayerWindow(Playlist& playlist, const LoadedPreset& first, double every, double fade = 4);
    ~PlayerWindow() override;

    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] Transport& transport() { return transport_; }
    [[nodiscard]] SoundOutput& sound() { return sound_; }
    [[nodiscard]] Viewport& viewport() { return *viewport_; }

    [[nodiscard]] Show& runningShow() { return show_; }

    /// Keeps everything but the storm off the picture. Only Ctrl+Q then quits.
    void lock();

private:
    Document document_;
    Transport transport_;
    SoundOutput sound_;
    Viewport* viewport_;
    DiskMonitor monitor_;
    ModelMonitor models_{document_, nullptr};
    Show show_;
    QMenu keys_;
    /// Help, and Esc.
    QList<QAction*> unlockedKeys_;
};

}  // namespace storm
