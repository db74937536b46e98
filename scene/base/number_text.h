#pragma once

#include <string>

namespace storm {

/// The shortest text that reads back as exactly `number`, in any locale.
std::string exactText(double number);

}  // namespace storm
