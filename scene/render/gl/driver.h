#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "scene/render/quality.h"

// What can be asked of the current context's driver without OpenGL's header, which must not meet Qt's.
namespace storm {

std::string driverName();
/// That of OpenGL, and then the driver's own.
std::string driverVersion();
/// Whether it draws with the CPU.
bool isSoftwareDriver();
/// llvmpipe has it too, but such a read takes it ten times as long as any other.
bool hasFastAnisotropicFiltering();
/// Whether it has an extension whose name has this ending.
bool hasExtension(std::string_view ending);
/// The default for a video: high on a GPU, and standard in software.
Quality movingQuality();
/// How many samples it can give a pixel of half floats. WebGL 2 need not give more than 1.
int maxHalfFloatSamples();
/// The maximum width and height of a render target.
int longestDriverSide();

struct DriverOutOfMemory : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The GPU has been reset, and the context and all that it held are gone.
struct DriverLost : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Throws, with the driver's name, if a call has failed since the last check.
void checkDriver();
/// Sleeps until all that has been asked for is drawn, and then checks.
void awaitDriver();
/// The same for a page, which may not sleep: it blocks until it can read a pixel of the canvas.
void awaitCanvas();

}  // namespace storm
