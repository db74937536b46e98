#pragma once

#include <future>
#include <glm/glm.hpp>
#include <memory>
#include <vector>

#include "scene/assets/ship/ship_model.h"
#include "scene/assets/textures/mipmaps.h"
#include "scene/assets/textures/spray_textures.h"
#include "scene/assets/textures/textures.h"

namespace storm {

/// The meshes and textures that are slow to generate. They are generated in parallel.
struct Assets {
    std::shared_future<ShipModel> ship;
    /// Made when it is first asked for, since the cheapest quality never does.
    std::shared_future<Occlusion> occlusion;
    std::shared_future<std::vector<MipChain>> materials;
    std::shared_future<std::vector<MipChain>> spray;
    std::shared_future<std::vector<glm::u8vec4>> billows;
    std::shared_future<std::vector<MipChain>> water;
};

/// All renderers that exist at one time share one set, so only the first waits for it.
std::shared_ptr<const Assets> sharedAssets();

}  // namespace storm
