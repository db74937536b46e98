#include "scene/render/gl/pass_timer.h"

#include <cstddef>

#include "scene/render/gl/driver.h"

namespace storm {

void PassTimer::start(bool isEnabled) {
    timestamps_.clear();
    // The first timestamp only marks the start, so its pass is never read.
    if (isEnabled) addTimestamp({});
}

void PassTimer::endPass(Pass pass) {
    if (!timestamps_.empty()) addTimestamp(pass);
}

PassMilliseconds PassTimer::finish() {
    PassMilliseconds totals = {};
    for (std::size_t i = 1; i < timestamps_.size(); ++i) {
        const double start = gl::timestampSeconds(timestamps_[i - 1].query);
        const double end = gl::timestampSeconds(timestamps_[i].query);
        totals[static_cast<std::size_t>(timestamps_[i].endedPass)] += 1000 * (end - start);
    }
    timestamps_.clear();
    return totals;
}

void PassTimer::addTimestamp(Pass endedPass) {
    timestamps_.push_back({endedPass});
    glQueryCounter(timestamps_.back().query.name(), GL_TIMESTAMP);
    // A software driver takes each screen tile through all passes in turn, unless it is made to finish each pass.
    if (isSoftwareDriver()) awaitDriver();
}

}  // namespace storm
