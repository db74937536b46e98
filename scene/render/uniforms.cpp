#include "scene/render/uniforms.h"

#include <algorithm>
#include <cmath>
#include <glm/gtc/matrix_transform.hpp>
#include <span>

#include "scene/base/bearing.h"
#include "scene/sim/phases.h"

namespace storm {
namespace {

using glm::vec3;

constexpr double nearPlane = 0.25;
constexpr double farPlane = 40000;

double orthoFarPlane(const Viewpoint& view) { return 4 * view.orthoDistance + 2000; }

/// `window` is the left, bottom, right and top of the view at a distance of one metre.
glm::dmat4 projectionFor(const Viewpoint& view, glm::dvec4 window) {
    if (view.orthoDistance > 0) {
        const glm::dvec4 sides = window * view.orthoDistance;
        return glm::ortho(sides.x, sides.z, sides.y, sides.w, 0.0, orthoFarPlane(view));
    }
    const glm::dvec4 sides = window * nearPlane;
    return glm::frustum(sides.x, sides.z, sides.y, sides.w, nearPlane, farPlane);
}

void describeCamera(SceneBlock& scene, const Viewpoint& view, const RenderSettings& settings, glm::dvec2 jitter) {
    const Crop crop = settings.inPicture();
    const double pixelAngle = 2 * view.tanHalfFov / crop.pictureSize.y;
    const glm::dvec2 low =
        (glm::dvec2(crop.origin) + jitter - glm::dvec2(crop.pictureSize) / 2.0) * pixelAngle + view.shift;
    const glm::dvec4 window = {low, low + glm::dvec2(settings.size) * pixelAngle};
    scene.viewProjection = projectionFor(view, window) * glm::lookAt(view.eye, view.eye + view.forward, view.up);
    scene.window = window;
    scene.orthoDistance = static_cast<float>(view.orthoDistance);
    scene.tanHalfFov = static_cast<float>(view.tanHalfFov);
    scene.eye = view.eye;
    scene.forward = view.forward;
    scene.right = view.right;
    scene.up = view.up;
    // When several samples are averaged, each may have a smaller footprint than the pixel.
    const double sharpness = std::min(std::sqrt(settings.samples()), 2.0);
    scene.pixelAngle = static_cast<float>(pixelAngle / sharpness);
    scene.mipmapBias = static_cast<float>(-std::log2(sharpness));
}

// The factors for the water, the air and the light below are tuned by eye.

void describeWater(SceneBlock& scene, const Frame& frame) {
    const Preset& preset = *frame.preset;
    scene.heightDeviation = static_cast<float>(std::max(frame.sea.deviation(), 0.3));
    scene.ripples = static_cast<float>(preset.water.ripples);
    scene.roughness = static_cast<float>(preset.water.roughness);
    scene.shipSpeedFactor = static_cast<float>(preset.ship.visible ? 1 - std::exp(-preset.ship.speed / 1.6) : 0);
    scene.seaRadius = static_cast<float>(std::clamp(1.2 * preset.fog.visibility, 800.0, 8000.0) +
                                         7 * std::max(frame.view.eye.y - 100, 0.0));
}

void describeAir(SceneBlock& scene, const Frame& frame) {
    const Preset& preset = *frame.preset;
    scene.cloudDrift = frame.phases.clouds;
    scene.cloudBase = static_cast<float>(preset.sky.cloudHeight);
    scene.cloudDepth = static_cast<float>(cloudDepthOf(preset.sky.cloudKind));
    scene.cloudTile = cloudTile;
    // Thin haze stays close to the water, and dense fog reaches well above the masts.
    scene.fogHeight = static_cast<float>(8 + 11000 / preset.fog.visibility);
    scene.downwind = -towardBearing(frame.drifts.axis);
    scene.skyAxis = -towardBearing(frame.drifts.skyAxis);
    // At the distance of the visibility, e^-3 of the light is left, which is 5%.
    scene.fogDensity = static_cast<float>(3 / preset.fog.visibility);
    scene.cloudCover = static_cast<float>(preset.sky.cloudCover);
    scene.cloudDarkness = static_cast<float>(preset.sky.cloudDarkness);
    scene.rainfall = static_cast<float>(preset.rain.count / (preset.rain.count + 600.0));
    scene.skyColor = preset.sky.color.linear();
    // At its thickest, spray hides what is 350 m away along the sea. It is whiter than the air.
    const auto spray = static_cast<float>(preset.fog.spray);
    scene.sprayDensity = 0.009F * std::pow(spray, 1.4F);
    scene.sprayHeight = 5 + 15 * spray;
    scene.fogColor = preset.fog.color.linear() * (1 + 0.7F * spray * spray);
}

void describeDaylight(SceneBlock& scene, const Preset& preset) {
    scene.sunDirection = towardSky(preset.sun.azimuth, std::min(preset.sun.elevation, 89.9));
    scene.sunAloft = preset.sun.color.linear() * static_cast<float>(preset.sun.strength);

    const float throughCloud = 1 - 0.78F * scene.cloudCover * scene.cloudCover;
    const float throughFog = 1 / (1 + 60 * scene.fogDensity);
    scene.sunAtSea = scene.sunAloft * throughCloud * throughFog;
    scene.sunThroughFog = throughFog;
    const auto overcastDimming = static_cast<float>(1 - 0.25 * preset.sky.cloudCover * preset.sky.cloudDarkness);
    scene.ambientAbove =
        (mix(scene.skyColor, scene.fogColor, 1 - 0.55F * throughFog) + 0.05F * scene.sunAloft) * overcastDimming;
    scene.ambientBelow = scene.ambientAbove * (0.75F + 0.6F * scene.ripples + 6.0F * preset.water.color.linear());
}

void describeLightningAndLantern(SceneBlock& scene, const Frame& frame) {
    const Preset& preset = *frame.preset;
    scene.flashDirection = normalize(frame.flash.foot + glm::dvec3(0, preset.sky.cloudHeight, 0));
    scene.flashLight = preset.lightning.color.linear() *
                       static_cast<float>(2.2 * preset.lightning.brightness * frame.flash.level * frame.flash.level);

    const double flicker = 0.6 * std::sin(frame.phases.flame.x) + 0.4 * std::sin(frame.phases.flame.y);
    const double power =
        frame.showsBuiltInShip() ? 22 * preset.lantern.brightness * (1 + 0.6 * preset.lantern.flicker * flicker) : 0;
    scene.lanternPosition = frame.ship.toWorld(frame.vessel->lantern);
    scene.lanternLight = preset.lantern.color.linear() * static_cast<float>(power);
}

void applyExposure(SceneBlock& scene, const Grade& grade) {
    scene.exposure = static_cast<float>(std::exp2(grade.exposure));
    for (vec3* light : {&scene.sunAloft, &scene.sunAtSea, &scene.skyColor, &scene.fogColor, &scene.ambientAbove,
                        &scene.ambientBelow, &scene.flashLight, &scene.lanternLight})
        *light *= scene.exposure;
}

void describeShip(SceneBlock& scene, const Frame& frame) {
    scene.shipShown = frame.preset->ship.visible ? 1 : 0;
    scene.shipToWorld = frame.ship.matrix();
    scene.worldToShip = inverse(frame.ship.matrix());
    scene.hullScale = frame.vessel->hull.scale;
    scene.toHullSpace = 1.0F / scene.hullScale;
    scene.hullShift = frame.vessel->hull.shift;
    scene.hullKeel = frame.vessel->hull.keel();
    scene.hullFoamScale = static_cast<float>(frame.vessel->sprayScale);
    scene.shipRadius = frame.vessel->radius;
    scene.reflectionHeight = frame.vessel->reflectionHeight;
    scene.reflectionUvPerMetre = 0.5F / frame.vessel->reflectionRadius;
    const vec3 centre = frame.ship.toWorld(frame.vessel->centre);
    const float radius = frame.vessel->radius;
    scene.shadowProjection = glm::ortho(-radius, radius, -radius, radius, -radius, radius) *
                             glm::lookAt(centre, centre - scene.sunDirection, {0, 1, 0});
    // The small offset keeps it defined when the eye is straight above the ship.
    scene.eyeToShip = normalize(vec3(1e-3F - scene.eye.x, 0, -scene.eye.z));
}

}  // namespace

double metresOfDepth(const Viewpoint& view, double depth) {
    if (view.orthoDistance > 0) return depth * orthoFarPlane(view);
    return nearPlane * farPlane / (farPlane - depth * (farPlane - nearPlane));
}

SceneBlock describeScene(const Frame& frame, const RenderSettings& settings, glm::dvec2 jitter) {
    SceneBlock scene = {};
    describeCamera(scene, frame.view, settings, jitter);
    describeWater(scene, frame);
    describeAir(scene, frame);
    describeDaylight(scene, *frame.preset);
    describeLightningAndLantern(scene, frame);
    applyExposure(scene, frame.preset->grade);
    describeShip(scene, frame);
    return scene;
}

void uploadSceneBlock(const SceneBlock& scene, const gl::Buffer& buffer) {
    gl::uploadBuffer(GL_UNIFORM_BUFFER, buffer, std::span(&scene, 1), GL_STREAM_DRAW);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer.name());
}

double cloudDepthOf(double kind) { return std::lerp(900.0, 2800.0, kind); }

glm::vec3 toSky(const SceneBlock& scene, glm::vec3 v) {
    return {v.x * scene.skyAxis.x + v.z * scene.skyAxis.y, v.y, v.z * scene.skyAxis.x - v.x * scene.skyAxis.y};
}

float pixelsPerMetreAt(const SceneBlock& scene, glm::vec3 position) {
    return 1 / (std::max(distance(scene.eye, position), 1.0F) * scene.pixelAngle);
}

bool isWaterGlassy(const SceneBlock& scene) { return scene.ripples < 0.3F; }

int reflectionSharpness(const SceneBlock& scene) {
    if (isWaterGlassy(scene)) return 4;
    return scene.ripples < 0.6F ? 2 : 1;
}

}  // namespace storm
