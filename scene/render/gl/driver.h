#pragma once

#include <stdexcept>
#include <string>

#include "scene/render/quality.h"

// What can be asked of the current context's driver without OpenGL's header, which must not meet Qt's.
namespace storm {

std::string driverName();
/// Whether it draws with the CPU.
bool isSoftwareDriver();
/// Whether it has an extension whose name ends so.
bool hasExtension(std::string_view ending);
/// The best that it can keep moving: high on a GPU, and standard in software.
Quality movingQuality();
/// The most pixels that it allows a picture each way.
int longestDriverSide();

struct DriverOutOfMemory : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Throws, with the driver's name, if a call has failed since the last check.
void checkDriver();
/// Sleeps until all that has been asked for is drawn, and then checks.
void awaitDriver();

}  // namespace storm
