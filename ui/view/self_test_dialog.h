#pragma once

#include <string>

class QWidget;

namespace storm {

/// Runs `selftest` on the device of that name, or else on the first, and shows its report as it comes.
void showSelfTest(QWidget& window, const std::string& device);

}  // namespace storm
