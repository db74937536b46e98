#pragma once

#include "scene/render/renderer.h"

#include <array>
#include <glm/glm.hpp>
#include <optional>
#include <vector>

namespace storm {

/// What an EXR holds beside the light.
struct Layers {
    /// In the order of SurfaceSample::Kind.
    static constexpr std::array maskNames = {"mask.ship", "mask.creatures", "mask.sea", "mask.sky"};

    /// A panorama has none.
    std::optional<Viewpoint> view;
    /// These two go from the top row down. They are empty unless they were asked for.
    std::vector<float> depths;
    /// Half floats, which add up to 1.
    std::vector<glm::u16vec4> masks;
};

/// The depths and the masks of a picture that `renderer` has just drawn.
Layers renderLayers(Renderer& renderer, const Frame& frame, const RenderSettings& picture);

}  // namespace storm
