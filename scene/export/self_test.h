#pragma once

#include <QString>
#include <functional>
#include <string>

namespace storm {

/// Checks that a device draws the built-in scenes rightly, and times it. Each line of the report goes to `say` as soon
/// as it is known. Returns whether all is right. Throws only if the device cannot be opened.
bool runSelfTest(const std::string& device, const std::function<void(const QString&)>& say);

}  // namespace storm
