#pragma once

#include <QDeadlineTimer>
#include <QObject>
#include <functional>
#include <optional>

// What is asked of the desktop. Without an answer, nothing happens.
namespace storm {

/// Calls `reduce` if the desktop asks for reduced motion: perhaps later, unless `context` has gone by then.
void askForReducedMotion(QObject* context, const std::function<void()>& reduce);

/// The place of a key, as X11 and Wayland number it.
quint32 placeOfKey(quint32 nativeScanCode);

/// Keeps the machine awake for as long as it lives, or the screen as well. Several may live at once.
class WakeLock {
public:
    enum class Keeps { Machine, Screen };

    explicit WakeLock(Keeps keeps);
    WakeLock(const WakeLock&) = delete;
    WakeLock& operator=(const WakeLock&) = delete;
    ~WakeLock() { release_(); }

private:
    std::function<void()> release_;
};

/// Keeps the machine awake for a job, but only once that has lasted, so a quick one never waits for the desktop.
class Vigil {
public:
    /// Call it now and then, while the job goes on.
    void keep() {
        if (!lock_ && from_.hasExpired()) lock_.emplace(WakeLock::Keeps::Machine);
    }

private:
    QDeadlineTimer from_{std::chrono::seconds(2)};
    std::optional<WakeLock> lock_;
};

}  // namespace storm
