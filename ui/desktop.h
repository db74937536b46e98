#pragma once

#include <QObject>
#include <functional>

// What is asked of the Linux desktop, over D-Bus. Without a bus, or an answer, nothing happens.
namespace storm {

/// Calls `reduce` later if the desktop asks for reduced motion, unless `context` has gone by then.
void askForReducedMotion(QObject* context, const std::function<void()>& reduce);

}  // namespace storm
