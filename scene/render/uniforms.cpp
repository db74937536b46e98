#include "scene/render/uniforms.h"

#include <glm/gtc/matrix_transform.hpp>

#include "scene/base/bearing.h"

namespace storm {
namespace {

using glm::vec3;

constexpr double nearPlane = 0.25;
constexpr double farPlane = 40000;

void describeCamera(SceneBlock& scene, const Viewpoint& view, const RenderSettings& target, glm::dvec2 jitter) {
    const Crop crop = target.inPicture();
    const double pixelAngle = 2 * view.tanHalfFov / crop.pictureSize.y;
    const glm::dvec2 low =
        (glm::dvec2(crop.origin) + jitter - glm::dvec2(crop.pictureSize) / 2.0) * pixelAngle + view.shift;
    const glm::dvec4 window = {low, low + glm::dvec2(target.size) * pixelAngle};
    const glm::dvec4 sides = window * nearPlane;
    const glm::dvec4 flat = window * view.orthoDistance;
    scene.viewProjection =
        (view.orthoDistance > 0 ? glm::ortho(flat.x, flat.z, flat.y, flat.w, 0.0, 4 * view.orthoDistance + 2000)
                                : glm::frustum(sides.x, sides.z, sides.y, sides.w, nearPlane, farPlane)) *
        glm::lookAt(view.eye, view.eye + view.forward, view.up);
    scene.window = window;
    scene.orthoDistance = static_cast<float>(view.orthoDistance);
    scene.tanHalfFov = static_cast<float>(view.tanHalfFov);
    scene.eye = view.eye;
    scene.forward = view.forward;
    scene.right = view.right;
    scene.up = view.up;
    // Many samples of a pixel may each be sharper than it.
    const double fineness = std::min(std::sqrt(target.samples()), 2.0);
    scene.pixelAngle = static_cast<float>(pixelAngle / fineness);
    scene.mipmapBias = static_cast<float>(-std::log2(fineness));
}

void describeWater(SceneBlock& scene, const Frame& frame) {
    const Preset& preset = *frame.preset;
    scene.waveScale = static_cast<float>(std::max(frame.sea.deviation(), 0.3));
    scene.ripples = static_cast<float>(preset.water.ripples);
    scene.roughness = static_cast<float>(preset.water.roughness);
    scene.shipWay = static_cast<float>(preset.ship.visible ? 1 - std::exp(-preset.ship.speed / 2.2) : 0);
    scene.seaRadius = static_cast<float>(std::clamp(1.2 * preset.fog.visibility, 800.0, 8000.0) +
                                         7 * std::max(frame.view.eye.y - 100, 0.0));
}

void describeAir(SceneBlock& scene, const Frame& frame) {
    const Preset& preset = *frame.preset;
    scene.cloudDrift = frame.phases.clouds;
    scene.cloudBase = static_cast<float>(preset.sky.cloudHeight);
    scene.cloudDepth = static_cast<float>(cloudDepthOf(preset.sky.cloudKind));
    scene.cloudTile = cloudTile;
    // Haze hugs the water, and a true fog stands well above the masts.
    scene.fogHeight = static_cast<float>(8 + 11000 / preset.fog.visibility);
    scene.downwind = -towardBearing(frame.drifts.axis);
    // e^-3 is 5%.
    scene.fogDensity = static_cast<float>(3 / preset.fog.visibility);
    scene.cloudCover = static_cast<float>(preset.sky.cloudCover);
    scene.cloudDarkness = static_cast<float>(preset.sky.cloudDarkness);
    scene.rainfall = static_cast<float>(preset.rain.count / (preset.rain.count + 600.0));
    scene.skyColor = preset.sky.color.linear();
    scene.fogColor = preset.fog.color.linear();
}

void describeDaylight(SceneBlock& scene, const Preset& preset) {
    const glm::dvec2 level = towardBearing(preset.sun.azimuth);
    const double elevation = glm::radians(std::min(preset.sun.elevation, 89.9));
    scene.sunDirection = {level.x * std::cos(elevation), std::sin(elevation), level.y * std::cos(elevation)};
    scene.sunColor = preset.sun.color.linear() * static_cast<float>(preset.sun.strength);

    const float throughCloud = 1 - 0.78F * scene.cloudCover * scene.cloudCover;
    const float throughFog = 1 / (1 + 60 * scene.fogDensity);
    scene.sunLight = scene.sunColor * throughCloud * throughFog;
    scene.sunThroughFog = throughFog;
    const auto gloom = static_cast<float>(1 - 0.25 * preset.sky.cloudCover * preset.sky.cloudDarkness);
    scene.ambientAbove = (mix(scene.skyColor, scene.fogColor, 1 - 0.55F * throughFog) + 0.05F * scene.sunColor) * gloom;
    scene.ambientBelow = scene.ambientAbove * (0.75F + 0.6F * scene.ripples + 6.0F * preset.water.color.linear());
}

void describeLamps(SceneBlock& scene, const Frame& frame) {
    const Preset& preset = *frame.preset;
    scene.flashDirection = normalize(frame.flash.foot + glm::dvec3(0, preset.sky.cloudHeight, 0));
    scene.flashLight = preset.lightning.color.linear() *
                       static_cast<float>(2.2 * preset.lightning.brightness * frame.flash.level * frame.flash.level);

    const double waver = 0.6 * std::sin(frame.phases.flame.x) + 0.4 * std::sin(frame.phases.flame.y);
    const double power =
        preset.ship.visible ? 22 * preset.lantern.brightness * (1 + 0.6 * preset.lantern.flicker * waver) : 0;
    scene.lanternPosition = frame.ship.toWorld(frame.vessel->lantern);
    scene.lanternLight = preset.lantern.color.linear() * static_cast<float>(power);
}

void expose(SceneBlock& scene, const Grade& grade) {
    scene.exposure = static_cast<float>(std::exp2(grade.exposure));
    for (vec3* light : {&scene.sunColor, &scene.sunLight, &scene.skyColor, &scene.fogColor, &scene.ambientAbove,
                        &scene.ambientBelow, &scene.flashLight, &scene.lanternLight})
        *light *= scene.exposure;
}

void describeShip(SceneBlock& scene, const Frame& frame) {
    scene.shipShown = frame.preset->ship.visible ? 1 : 0;
    scene.shipToWorld = frame.ship.matrix();
    scene.worldToShip = inverse(frame.ship.matrix());
    scene.hullScale = frame.vessel->hull.scale;
    scene.toHullSpace = 1.0F / scene.hullScale;
    scene.reflectionHeight = frame.vessel->reflectionHeight;
    scene.reflectionUvPerMetre = 0.5F / frame.vessel->reflectionRadius;
    const vec3 centre = frame.ship.toWorld(frame.vessel->centre);
    const float r = frame.vessel->radius;
    scene.shadowProjection =
        glm::ortho(-r, r, -r, r, -r, r) * glm::lookAt(centre, centre - scene.sunDirection, {0, 1, 0});
    scene.shipward = normalize(vec3(1e-3F - scene.eye.x, 0, -scene.eye.z));
}

}  // namespace

SceneBlock describeScene(const Frame& frame, const RenderSettings& target, glm::dvec2 jitter) {
    SceneBlock scene = {};
    describeCamera(scene, frame.view, target, jitter);
    describeWater(scene, frame);
    describeAir(scene, frame);
    describeDaylight(scene, *frame.preset);
    describeLamps(scene, frame);
    expose(scene, frame.preset->grade);
    describeShip(scene, frame);
    return scene;
}

void uploadSceneBlock(const SceneBlock& scene, const gl::Buffer& buffer) {
    gl::fill(GL_UNIFORM_BUFFER, buffer, std::span(&scene, 1), GL_STREAM_DRAW);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer.name());
}

}  // namespace storm
