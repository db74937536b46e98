#pragma once

#include <QObject>
#include <functional>

// What is asked of the desktop. Without an answer, nothing happens.
namespace storm {

/// Calls `reduce` if the desktop asks for reduced motion: perhaps later, unless `context` has gone by then.
void askForReducedMotion(QObject* context, const std::function<void()>& reduce);

/// The place of a key, as X11 and Wayland number it.
quint32 placeOfKey(quint32 nativeScanCode);

/// Keeps the screen awake for as long as it lives.
class WakeLock {
public:
    WakeLock();
    WakeLock(const WakeLock&) = delete;
    WakeLock& operator=(const WakeLock&) = delete;
    ~WakeLock() { release_(); }

private:
    std::function<void()> release_;
};

}  // namespace storm
