#pragma once

#include <future>
#include <glm/glm.hpp>
#include <vector>

#include "scene/assets/ship/ship_model.h"
#include "scene/assets/textures/spray_textures.h"
#include "scene/assets/textures/textures.h"

namespace storm {

/// The meshes and textures that are slow to generate. They are generated in parallel.
struct Assets {
    std::shared_future<ShipModel> ship;
    /// Made when it is first asked for, since the cheapest quality never does.
    std::shared_future<Occlusion> occlusion;
    std::shared_future<std::vector<Image>> materials;
    std::shared_future<std::vector<Image>> spray;
    std::shared_future<std::vector<glm::u8vec4>> billows;
    std::shared_future<std::vector<Image>> water;
};

inline Assets makeAssets() {
#ifdef __EMSCRIPTEN__
    // The browser build has no threads, so each is generated on first use.
    constexpr auto policy = std::launch::deferred;
#else
    constexpr auto policy = std::launch::async | std::launch::deferred;
#endif
    const auto start = [](auto make) { return std::async(policy, make); };

    const auto water = [start] {
        auto broad = start(broadWaterTexture);
        const std::shared_future<Image> travelling = start(travellingRipples);
        const Image fine = fineWaterTexture();
        return std::vector{broad.get(), fine, travelling.get(), packedRipples(fine, travelling.get())};
    };
    const std::shared_future<ShipModel> ship = start(buildShip);
    return {ship,
            std::async(std::launch::deferred, [ship] { return bakeOcclusion(ship.get().mesh); }),
            start(materialTextures),
            start(sprayTextures),
            start(billowTexture),
            start(water)};
}

}  // namespace storm
