#pragma once

#include <QAction>

#include "scene/audio/speaker.h"

namespace storm {

class Transport;

/// Sounds what a transport plays, unless it is paused or muted.
class SoundOutput : public QObject {
public:
    enum class WhileHidden { Silent, Sounding };
    SoundOutput(Transport& transport, QWidget& window, WhileHidden whileHidden);

    /// The user's own choice of it is remembered.
    [[nodiscard]] QAction* muteAction() { return &mute_; }
    Stereo takePeaks() { return speaker_.takePeaks(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow();
    void hearCrossbow();

    Transport& transport_;
    QWidget& window_;
    WhileHidden whileHidden_;
    QAction mute_;
    int opened_ = 0;
    double fadeSeconds_ = 0;
    Projectiles heard_;
    Speaker speaker_;
};

}  // namespace storm
