#include "ui/show/sleep_timer.h"

#include "ui/play/transport.h"

#include <cmath>

namespace storm {
namespace {

constexpr int sleepFadeSeconds = 5;

}  // namespace

SleepTimer::SleepTimer(Transport& transport, std::function<void()> asleep, QObject& parent)
    : QObject(&parent), transport_(transport) {
    for (QTimer* timer : {&waiting_, &fading_}) {
        timer->setSingleShot(true);
        timer->setTimerType(Qt::PreciseTimer);
    }
    connect(&waiting_, &QTimer::timeout, this, [this] {
        transport_.setLive({findParameter("grade.fade"_path)}, 1.0, sleepFadeSeconds);
        transport_.setLive({findParameter("sound.volume"_path)}, 0.0, sleepFadeSeconds);
        fading_.start(1000 * sleepFadeSeconds + 300);
    });
    connect(&fading_, &QTimer::timeout, this, std::move(asleep));
}

void SleepTimer::start(double minutes) {
    waiting_.stop();
    fading_.stop();
    for (const std::string_view path : {"grade.fade"_path, "sound.volume"_path})
        transport_.release(LiveTarget{findParameter(path)});
    if (minutes > 0) waiting_.start(static_cast<int>(std::lround(60000 * minutes)));
}

}  // namespace storm
