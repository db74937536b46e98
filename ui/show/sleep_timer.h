#pragma once

#include <QObject>
#include <QTimer>
#include <functional>

namespace storm {

class Transport;

/// Fades the picture and the sound out after a while.
class SleepTimer : public QObject {
public:
    /// `asleep` is called when the fade is over.
    SleepTimer(Transport& transport, std::function<void()> asleep, QObject& parent);

    /// With 0, it never does.
    void start(double minutes);

private:
    Transport& transport_;
    QTimer waiting_;
    QTimer fading_;
};

}  // namespace storm
