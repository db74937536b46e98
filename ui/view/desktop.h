#pragma once

#include <QDBusPendingReply>
#include <QObject>
#include <functional>

// What is asked of the Linux desktop, over D-Bus. Without a bus, or an answer, nothing happens.
namespace storm {

/// Calls `reduce` later if the desktop asks for reduced motion, unless `context` has gone by then.
void askForReducedMotion(QObject* context, const std::function<void()>& reduce);

/// Keeps the screen awake for as long as it lives.
class WakeLock {
public:
    WakeLock();
    WakeLock(const WakeLock&) = delete;
    WakeLock& operator=(const WakeLock&) = delete;
    ~WakeLock();

private:
    QDBusPendingReply<uint> cookie_;
};

}  // namespace storm
