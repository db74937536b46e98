#pragma once

#include "scene/render/uniforms.h"

namespace storm {

/// How high the sea reaches in the picture, roughly: it is sounded along a fan of rays from the eye. Places run from
/// 0 to 1 across the picture.
class CrestLine {
public:
    static constexpr int spans = 20;

    CrestLine(const Sea& sea, const SceneBlock& scene);

    /// Where the sea meets the sky, on the ray at `ray / spans` across the picture.
    [[nodiscard]] float skyline(int ray) const { return highest_[static_cast<std::size_t>(ray)].back(); }
    /// Whatever is `range` metres off or more, and between `left` and `right`, is behind a wave below this.
    [[nodiscard]] float hiddenBelow(float left, float right, float range) const;

private:
    static constexpr std::size_t soundings = 22;

    /// For each ray, the highest water up to each sounding.
    std::array<std::array<float, soundings>, spans + 1> highest_ = {};
    bool isLevel_;
};

}  // namespace storm
