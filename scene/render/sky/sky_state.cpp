#include "scene/render/sky/sky_state.h"

#include <algorithm>
#include <cmath>

#include "scene/render/sky/horizon_scissor.h"
#include "scene/sim/phases.h"

namespace storm {

namespace {

constexpr std::array skyColors = {&SceneBlock::sunAloft, &SceneBlock::skyColor, &SceneBlock::fogColor};
/// From 0 to 1.
constexpr std::array skyAmounts = {&SceneBlock::cloudCover, &SceneBlock::cloudDarkness, &SceneBlock::rainfall};
constexpr std::array skyScales = {&SceneBlock::cloudBase, &SceneBlock::cloudDepth, &SceneBlock::cloudTile,
                                  &SceneBlock::fogDensity, &SceneBlock::fogHeight};

SkyState skyStateWithoutSize(const PassContext& context) {
    const SceneBlock& scene = context.scene;
    SkyLook look = {.strike = context.frame.flash.foot, .isMoon = context.preset.sun.moon};
    for (const auto member : skyColors) look.scene.*member = scene.*member;
    for (const auto member : skyAmounts) look.scene.*member = scene.*member;
    for (const auto member : skyScales) look.scene.*member = scene.*member;
    look.scene.sunDirection = scene.sunDirection;
    look.scene.sprayDensity = scene.sprayDensity;
    look.scene.sprayHeight = scene.sprayHeight;
    look.scene.flashDirection = scene.flashDirection;
    look.scene.flashLight = scene.flashLight;
    return {.look = look,
            .place = {scene.eye, scene.skyAxis, scene.cloudDrift, context.frame.phases.billows},
            .camera = {},
            .quality = context.quality,
            .keepsNaN = context.settings.keepsNaN};
}

/// From the world to axes along the pattern of clouds, up, and across it.
glm::mat3 skyAxes(const SkyPlace& place) {
    const glm::vec2 axis = place.skyAxis;
    return {{axis.x, 0, -axis.y}, {0, 1, 0}, {axis.y, 0, axis.x}};
}

}  // namespace

SkyState skyMapState(const PassContext& context) {
    SkyState state = skyStateWithoutSize(context);
    // Texels that are far smaller than the picture's pixels would be wasted.
    const int mostUseful = std::max(2 * context.settings.inPicture().pictureSize.y, context.quality.skyMapSize);
    state.size = glm::ivec2(std::min(context.quality.skyMapSize * reflectionSharpness(context.scene), mostUseful));
    return state;
}

SkyState skyViewState(const PassContext& context, double margin) {
    const Crop crop = context.settings.inPicture();
    const double maxScale = static_cast<double>(context.quality.maxCloudRows) / crop.pictureSize.y;
    const double scale = std::min<double>(context.quality.cloudScale, maxScale);

    // All bands and tiles of a picture share one grid of texels, so that they join without seams.
    const glm::dvec2 origin = crop.origin;
    const glm::dvec2 size = context.settings.size;
    const glm::dvec2 firstTexel = floor((origin - margin * size) * scale);
    const glm::dvec2 endTexel = ceil((origin + (1 + margin) * size) * scale);
    const auto onImagePlane = [&](glm::dvec2 texel) {
        const glm::dvec4 window = context.scene.window;
        return mix(glm::dvec2(window), glm::dvec2(window.z, window.w), (texel / scale - origin) / size);
    };
    SceneBlock widened = context.scene;
    widened.window = {onImagePlane(firstTexel), onImagePlane(endTexel)};

    SkyState state = skyStateWithoutSize(context);
    state.size = endTexel - firstTexel;
    state.camera = {widened.forward, widened.right, widened.up, widened.window, fractionBelowHorizon(widened),
                    firstTexel};
    return state;
}

SceneBlock sceneBlockOf(const SkyState& state) {
    SceneBlock scene = state.look.scene;
    scene.eye = state.place.eye;
    scene.skyAxis = state.place.skyAxis;
    scene.cloudDrift = state.place.cloudDrift;
    if (state.camera) {
        scene.forward = state.camera->forward;
        scene.right = state.camera->right;
        scene.up = state.camera->up;
        scene.window = state.camera->window;
    }
    return scene;
}

float lookChange(const SkyState& earlier, const SkyState& now) {
    constexpr float tiny = 1e-9F;
    const SceneBlock& a = earlier.look.scene;
    const SceneBlock& b = now.look.scene;
    float change = earlier.look.isMoon == now.look.isMoon ? 0 : 1;
    for (const auto member : skyColors)
        change = std::max(change, distance(a.*member, b.*member) / (length(b.*member) + tiny));
    for (const auto member : skyAmounts) change = std::max(change, std::abs(a.*member - b.*member));
    for (const auto member : skyScales) change = std::max(change, std::abs(a.*member - b.*member) / (b.*member + tiny));

    // Spray grows from nothing, so it is not its relative change that shows, but that of its depth toward a low sky.
    constexpr float lowSinElevation = 0.2F;
    change =
        std::max(change, std::abs(a.sprayDensity * a.sprayHeight - b.sprayDensity * b.sprayHeight) / lowSinElevation);
    // Reprojection turns the image with the clouds, and the sun's glow goes with it.
    change = std::max(change, distance(skyAxes(earlier.place) * a.sunDirection, skyAxes(now.place) * b.sunDirection));

    const bool isSameStrike = earlier.look.strike == now.look.strike;
    const float flash = isSameStrike ? distance(a.flashLight, b.flashLight) : length(a.flashLight + b.flashLight);
    // Even the cloud around the bolt passes on only about this much of its light.
    constexpr float flashGlow = 0.2F;
    return std::max(change, flashGlow * flash / (length(b.skyColor + b.fogColor) + tiny));
}

glm::vec3 travelBetween(const SkyPlace& earlier, const SkyPlace& now) {
    const glm::vec2 tiles = now.cloudDrift - earlier.cloudDrift;
    const glm::vec2 drift = (tiles - round(tiles)) * static_cast<float>(cloudTile);
    return skyAxes(now) * now.eye - skyAxes(earlier) * earlier.eye + glm::vec3(drift.x, 0, drift.y);
}

glm::mat3 reprojection(const SkyState& earlier, const SkyPlace& now) {
    // Most rays meet cloud about this far into its depth.
    constexpr float typicalDepth = 0.15F;
    const float height = earlier.look.scene.cloudBase + typicalDepth * earlier.look.scene.cloudDepth;
    const glm::vec3 travel = travelBetween(earlier.place, now);
    const glm::mat3 shear = {{1, 0, 0}, {travel.x / height, 1, travel.z / height}, {0, 0, 1}};
    const glm::mat3 toEarlier = transpose(skyAxes(earlier.place)) * shear * skyAxes(now);

    const SkyCamera camera = earlier.camera.value_or(SkyCamera());
    const glm::vec4 window = camera.window;
    const glm::mat3 toImage =
        transpose(glm::mat3((camera.right - camera.forward * window.x) / (window.z - window.x),
                            (camera.up - camera.forward * window.y) / (window.w - window.y), camera.forward));
    return toImage * toEarlier;
}

}  // namespace storm
