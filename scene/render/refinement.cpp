#include "scene/render/refinement.h"

#include <algorithm>
#include <chrono>

#include "scene/render/gl/driver.h"

namespace storm {

Refinement::Refinement(const RenderSettings& settings, double stepSeconds)
    : settings_(settings), stepSeconds_(stepSeconds) {
    // About a tenth of a second on two cores, and a hundredth on a slow GPU. Every slice draws all the meshes again.
    const int pixels = isSoftwareDriver() ? 60'000 : 250'000;
    slice_.rows = 4 * std::max(pixels / settings.size.x / 4, 4);
}

bool Refinement::step(Renderer& renderer, const Frame& frame) {
    const auto end = std::chrono::steady_clock::now() + std::chrono::duration<double>(stepSeconds_);
    bool hasNewSample = false;
    do {
        hasNewSample = drawSlice(renderer, frame) || hasNewSample;
        awaitDriver();
    } while (!isDone() && std::chrono::steady_clock::now() < end);
    return hasNewSample;
}

bool Refinement::drawSlice(Renderer& renderer, const Frame& frame) {
    if (!hasSky_) {
        hasSky_ = renderer.prepareSky(frame, settings_, 1.0 / 12);
        return false;
    }
    renderer.renderSlice(frame, settings_, slice_);
    slice_.firstRow += slice_.rows;
    if (slice_.firstRow < settings_.size.y) return false;
    slice_.firstRow = 0;
    ++slice_.sample;
    return true;
}

}  // namespace storm
