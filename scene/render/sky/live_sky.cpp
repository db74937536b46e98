#include "scene/render/sky/live_sky.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "scene/render/sky/horizon_scissor.h"
#include "scene/render/sky/sky_state.h"
#include "scene/render/uniforms.h"

namespace storm {

namespace {

/// The frames over which the back buffer of an image is drawn. What is shown is up to three times that many
/// frames old.
constexpr int imageFrames = 10;
/// The camera's image reaches this far beyond each side of the picture, so that the camera can turn a little.
constexpr double viewMargin = 0.04;

float changeBetween(const CloudKey& a, const CloudKey& b) {
    const glm::vec3 turn = abs(a.sunDirection - b.sunDirection);
    return std::max(
        {std::abs(a.shape.cover - b.shape.cover), std::abs(a.shape.kind - b.shape.kind), turn.x, turn.y, turn.z});
}

/// Whether an earlier image has all that the camera sees now, and about as sharply.
bool coversView(const SkyState& earlier, const SkyState& now, const SceneBlock& scene) {
    const SkyCamera camera = earlier.camera.value_or(SkyCamera());
    const float magnification = (camera.window.w - camera.window.y) / (scene.window.w - scene.window.y);
    if (magnification > 1.25F) return false;
    // From higher up, the sea hides less.
    if (now.place.eye.y > 1.1F * earlier.place.eye.y + 3) return false;

    const glm::mat3 toImage = reprojection(earlier, now.place);
    const float horizon = std::lerp(scene.window.y, scene.window.w, fractionBelowHorizon(scene));
    for (const float x : {scene.window.x, scene.window.z}) {
        for (const float y : {horizon, scene.window.w}) {
            const glm::vec3 point = toImage * (scene.forward + scene.right * x + scene.up * y);
            if (std::min(point.x, point.y) < 0 || std::max(point.x, point.y) > point.z) return false;
        }
    }
    return true;
}

/// Whether an earlier image can stand in for the one that is wanted. `leeway` scales how much they may differ.
bool standsIn(const SkyImage& image, const SkyState& wanted, const PassContext& context, float leeway = 1) {
    // A change of light by this fraction is about two levels on screen.
    constexpr float maxLookChange = 0.02F;
    constexpr float maxTravelInCloudHeights = 0.1F;
    const SkyState& earlier = image.state();
    if (!image.isDone() || earlier.size != wanted.size || earlier.quality != wanted.quality) return false;
    if (context.settings.history == History::AfterEdit && earlier.look != wanted.look) return false;
    const float maxTravel = leeway * maxTravelInCloudHeights * context.scene.cloudBase;
    return lookChange(earlier, wanted) < leeway * maxLookChange &&
           length(travelBetween(earlier.place, wanted.place)) < maxTravel &&
           (!wanted.camera || coversView(earlier, wanted, context.scene));
}

}  // namespace

void LiveSky::prepare(const PassContext& context) {
    updateVolume(context);
    // Calm water gets a larger map, and its clouds move slowly.
    updateImage(context, map_, skyMapState(context),
                reflectionSharpness(context.scene) > 1 ? imageFrames * 2 : imageFrames / 2);
}

SkyTextures LiveSky::draw(const PassContext& context) {
    const SkyState wanted = skyViewState(context, viewMargin);
    updateImage(context, view_, wanted, imageFrames);
    const auto viewOf = [&](const SkyImage& image) {
        return SkyView{&image.texture(), reprojection(image.state(), wanted.place)};
    };
    SkyTextures sky = {baker_.texturesOf(volume_.front()), &map_.front().texture(), viewOf(view_.front())};
    // The image that fades gets half as old again as the front one does. To drop it halfway would show as a jolt.
    constexpr float fadingLeeway = 1.5F;
    if (standsIn(view_.previous(), wanted, context, fadingLeeway)) {
        sky.fading = viewOf(view_.previous());
        sky.fadingWeight = view_.isFilling ? 1 - view_.back().progress() : 1;
        if (view_.front().state() == wanted) sky.fadingWeight = 0;
    }
    return sky;
}

void LiveSky::updateVolume(const PassContext& context) {
    // Keys change the weather by less than this in one frame, unless they cut.
    constexpr float maxStep = 0.03F;
    constexpr float maxLag = 0.15F;
    const CloudKey wanted = cloudKeyOf(context);
    const CloudKey last = std::exchange(lastKey_, wanted);
    const CloudKey& shown = volume_.front().key();
    const bool isEdited = context.settings.history == History::AfterEdit && wanted != last;
    const bool isFar = shown.shape.size != wanted.shape.size || changeBetween(last, wanted) > maxStep ||
                       changeBetween(shown, wanted) > maxLag;

    if (isEdited || isFar || !volume_.front().isDone()) {
        volume_.isFilling = false;
        volume_.front().aimFor(wanted);
        baker_.bake(volume_.front());
        map_.front().restart();
        view_.front().restart();
        return;
    }
    if (!volume_.isFilling && shown == wanted) return;
    if (!std::exchange(volume_.isFilling, true)) volume_.back().aimFor(wanted);
    // About one layer in each frame.
    baker_.bake(volume_.back(), 1.0 / wanted.shape.size.z);
    if (!volume_.back().isDone()) return;
    volume_.swap();
    map_.isStale = view_.isStale = true;
}

template <std::size_t Count>
void LiveSky::updateImage(const PassContext& context, Buffers<SkyImage, Count>& image, const SkyState& wanted,
                          int frames) {
    const CloudTextures clouds = baker_.texturesOf(volume_.front());
    const bool isExact = !image.isStale && !image.isFilling && image.front().state() == wanted;
    if (!isExact && standsIn(image.front(), wanted, context)) {
        if (!std::exchange(image.isFilling, true)) {
            image.back().aimFor(wanted);
            image.back().restart();
            image.isStale = false;
        }
        pass_.march(context.submitter, image.back(), clouds, 1.0 / frames);
        if (image.back().isDone()) image.swap();
    }
    if (standsIn(image.front(), wanted, context)) return;
    image.isFilling = false;
    image.isStale = false;
    image.previous().restart();
    image.front().aimFor(wanted);
    pass_.march(context.submitter, image.front(), clouds);
}

}  // namespace storm
