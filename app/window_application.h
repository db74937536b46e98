#pragma once

#include <QApplication>
#include <memory>

namespace storm {

/// Connects to the display. Without one, or without OpenGL 3.3 on it, it says so and the command fails.
std::unique_ptr<QApplication> openDisplay();

}  // namespace storm
