#include "scene/assets/assets.h"

#include <mutex>

#include "scene/base/parallel.h"

namespace storm {
namespace {

Assets makeAssets() {
    const auto start = [](auto make) { return std::async(inBackground, make); };

    const auto water = [start] {
        auto broad = start(broadWaterTexture);
        const std::shared_future<Image> travelling = start(travellingRipples);
        const Image fine = fineWaterTexture();
        return withMipmaps({broad.get(), fine, travelling.get(), packedRipples(fine, travelling.get())});
    };
    const std::shared_future<ShipModel> ship = start(buildShip);
    return {ship,
            std::async(std::launch::deferred, [ship] { return bakeOcclusion(ship.get().mesh); }),
            start([] { return withMipmaps(materialTextures()); }),
            start([] { return withMipmaps(sprayTextures()); }),
            start(billowTexture),
            start(water)};
}

}  // namespace

std::shared_ptr<const Assets> sharedAssets() {
    static std::mutex mutex;
    // Not kept for ever, so that a set which ran out of memory is made again.
    static std::weak_ptr<const Assets> inUse;
    const std::scoped_lock lock(mutex);
    std::shared_ptr<const Assets> assets = inUse.lock();
    if (!assets) inUse = assets = std::make_shared<const Assets>(makeAssets());
    return assets;
}

}  // namespace storm
