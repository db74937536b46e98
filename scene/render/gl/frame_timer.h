#pragma once

#include <memory>
#include <optional>

namespace storm {

/// Times frames on a GPU while the CPU runs one frame ahead of it.
class FrameTimer {
public:
    FrameTimer();
    ~FrameTimer();

    void beginFrame();
    /// Waits for the frame before this one. Returns the seconds that it took, on the CPU or on the GPU, whichever was
    /// longer. Throws if a call to the driver has failed.
    std::optional<double> endFrame();

private:
    // Hidden, so that OpenGL's header never meets Qt's.
    struct Timing;
    std::unique_ptr<Timing> present_;
    std::unique_ptr<Timing> previous_;
};

}  // namespace storm
