#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <span>

#include "scene/audio/audio_block.h"
#include "scene/base/random.h"

namespace storm {

/// Joins audio blocks by overlap-add.
class Mixdown {
public:
    /// Clears the block and returns it, for the voices to add to.
    AudioBlock& begin() {
        block_.clear();
        return block_;
    }

    /// Adds the block to the sum, and returns the first `step` samples. They are complete, since the next block begins
    /// after them.
    std::span<const Stereo> finish(const Random& random, std::size_t step = AudioBlock::hop) {
        std::ranges::transform(sum_, block_.finish(random), sum_.begin(), std::plus());
        std::ranges::transform(std::span(sum_).first(step), done_.begin(), softClip);
        const auto vacated = std::shift_left(sum_.begin(), sum_.end(), static_cast<std::ptrdiff_t>(step));
        std::fill(vacated, sum_.end(), Stereo(0));
        return std::span(done_).first(step);
    }

private:
    AudioBlock block_;
    AudioBlock::Samples sum_ = {};
    AudioBlock::Samples done_ = {};
};

}  // namespace storm
