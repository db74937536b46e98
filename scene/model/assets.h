#pragma once

#include <future>

#include "scene/model/ship_model.h"
#include "scene/model/textures.h"

namespace storm {

/// The meshes and textures that take long to make. They are made side by side, and while shaders compile.
struct Assets {
    std::shared_future<ShipModel> ship;
    std::shared_future<std::vector<Image>> materials;
    std::shared_future<Image> spray;
    std::shared_future<Tile<glm::vec4>> clouds;
    std::shared_future<Image> broadWater;
    std::shared_future<Image> fineWater;
};

inline Assets makeAssets() {
    const auto start = [](auto make) { return std::async(std::launch::async, make); };
    return {start(buildShip),    start(materialTextures),  start(sprayTexture),
            start(cloudTexture), start(broadWaterTexture), start(fineWaterTexture)};
}

}  // namespace storm
