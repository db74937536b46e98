#pragma once

#include <algorithm>
#include <span>

#include "scene/audio/audio_block.h"

namespace storm {

/// Adds up slices that overlap.
class Mixdown {
public:
    /// The next slice, empty.
    AudioBlock& begin() {
        slice_.clear();
        return slice_;
    }

    /// Returns the samples that no later slice can add to, since the next begins `step` samples after this one.
    std::span<const Stereo> finish(const Random& random, std::size_t step = AudioBlock::hop) {
        std::ranges::transform(sum_, slice_.finish(random), sum_.begin(), std::plus());
        std::ranges::transform(std::span(sum_).first(step), done_.begin(), limited);
        std::fill(std::shift_left(sum_.begin(), sum_.end(), static_cast<std::ptrdiff_t>(step)), sum_.end(), Stereo(0));
        return std::span(done_).first(step);
    }

private:
    AudioBlock slice_;
    AudioBlock::Samples sum_ = {};
    AudioBlock::Samples done_ = {};
};

}  // namespace storm
