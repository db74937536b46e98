#pragma once

#include <QMenu>

#include "ui/disk_monitor.h"

namespace storm {

class Viewport;

/// Only the scene, for a big screen.
class PlayerWindow : public QWidget {
    Q_OBJECT

public:
    explicit PlayerWindow(const LoadedPreset& loaded);

    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] Viewport& viewport() { return *viewport_; }

private:
    Document document_;
    NoticeBar* bar_;
    Viewport* viewport_;
    DiskMonitor monitor_;
    QMenu keys_;
};

}  // namespace storm
