#pragma once

#include <QWidget>

#include "scene/io/shot.h"

namespace storm {

/// Runs `job` on another thread and returns when it has ended, or throws what it threw. Meanwhile the window stays
/// alive behind a dialog with the progress, the time left and Cancel.
void runInBackground(QWidget& window, const QString& title, const std::function<void(const Progress&)>& job);

}  // namespace storm
