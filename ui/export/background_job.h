#pragma once

#include <QWidget>
#include <chrono>

#include "scene/io/shot.h"

namespace storm {

/// Runs `job` on another thread and returns when it has ended, or throws what it threw. Meanwhile the window stays
/// alive behind a dialog with the progress, the time left and Cancel, which asks first once the job has run for
/// `precious`.
void runInBackground(QWidget& window, const QString& title, const std::function<void(const Progress&)>& job,
                     std::chrono::seconds precious = std::chrono::minutes(1));

}  // namespace storm
