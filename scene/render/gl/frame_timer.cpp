#include "scene/render/gl/frame_timer.h"

#include <algorithm>
#include <chrono>
#include <utility>

#include "scene/render/gl/driver.h"
#include "scene/render/gl/gl.h"

namespace storm {

struct FrameTimer::Timing {
    gl::Query start;
    gl::Query end;
    std::chrono::steady_clock::time_point began = std::chrono::steady_clock::now();
    std::chrono::duration<double> onCpu = {};
};

FrameTimer::FrameTimer() = default;
FrameTimer::~FrameTimer() = default;

void FrameTimer::beginFrame() {
    present_ = std::make_unique<Timing>();
    glQueryCounter(present_->start.name(), GL_TIMESTAMP);
}

std::optional<double> FrameTimer::endFrame() {
    glQueryCounter(present_->end.name(), GL_TIMESTAMP);
    glFlush();
    present_->onCpu = std::chrono::steady_clock::now() - present_->began;
    const std::unique_ptr<Timing> done = std::exchange(previous_, std::move(present_));
    checkDriver();
    if (!done) return std::nullopt;
    return std::max(done->onCpu.count(), gl::timestampSeconds(done->end) - gl::timestampSeconds(done->start));
}

}  // namespace storm
