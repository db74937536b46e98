#include "scene/render/uniforms.h"

#include <glm/gtc/matrix_transform.hpp>

#include "scene/model/ship_model.h"
#include "scene/params/beaufort.h"
#include "scene/params/motion.h"
#include "scene/render/program.h"

namespace storm {
namespace {

using glm::vec3;

constexpr double nearPlane = 0.25;
constexpr double farPlane = 40000;

void describeCamera(SceneBlock& scene, const Viewpoint& view, glm::ivec2 size) {
    const double aspect = static_cast<double>(size.x) / size.y;
    scene.viewProjection = glm::perspective(2 * std::atan(view.lens), aspect, nearPlane, farPlane) *
                           glm::lookAt(view.eye, view.eye + view.forward, view.up);
    scene.eye = view.eye;
    scene.forward = view.forward;
    scene.right = view.right * view.lens * aspect;
    scene.up = view.up * view.lens;
    scene.pixelAngle = static_cast<float>(2 * view.lens / size.y);
}

void describeAir(SceneBlock& scene, const Preset& preset) {
    const glm::vec2 upwind = towardBearing(preset.wind.direction);
    scene.downwindX = -upwind.x;
    scene.downwindZ = -upwind.y;
    scene.windSpeed = static_cast<float>(preset.wind.speed);
    // e^-3 is 5%.
    scene.fogDensity = static_cast<float>(3 / preset.fog.visibility);
    scene.cloudCover = static_cast<float>(preset.sky.cloudCover);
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
    const auto gloom = static_cast<float>(1 - 0.25 * preset.sky.cloudCover * preset.sky.cloudDarkness);
    scene.ambientAbove = (mix(scene.skyColor, scene.fogColor, 1 - 0.55F * throughFog) + 0.05F * scene.sunColor) * gloom;
    scene.ambientBelow = scene.ambientAbove * (0.3F + 6.0F * preset.water.color.linear());
}

void describeLamps(SceneBlock& scene, const Frame& frame) {
    const Preset& preset = *frame.preset;
    scene.flashDirection = normalize(frame.flash.foot + glm::dvec3(0, 0.85 * cloudBase, 0));
    scene.flashLight = preset.lightning.color.linear() *
                       static_cast<float>(2.2 * preset.lightning.brightness * frame.flash.level * frame.flash.level);

    const double waver = 0.6 * std::sin(frame.clock.angle(11.3)) + 0.4 * std::sin(frame.clock.angle(17.9));
    const double power =
        preset.ship.visible ? 22 * preset.lantern.brightness * (1 + 0.6 * preset.lantern.flicker * waver) : 0;
    scene.lanternPosition = frame.ship.toWorld(lanternFlame);
    scene.lanternLight = preset.lantern.color.linear() * static_cast<float>(power);
}

void describeShip(SceneBlock& scene, const Frame& frame) {
    scene.shipShown = frame.preset->ship.visible ? 1 : 0;
    scene.shipToWorld = frame.ship.matrix();
    scene.worldToShip = inverse(frame.ship.matrix());
    const vec3 centre = frame.ship.toWorld(shipCentre);
    constexpr float r = shipRadius;
    scene.shadowProjection =
        glm::ortho(-r, r, -r, r, -r, r) * glm::lookAt(centre, centre - scene.sunDirection, {0, 1, 0});

    // She is mirrored as seen from under the water, and never from so close that she overflows the lens.
    const vec3 offset =
        vec3(scene.eye.x + 1e-3F, 2 * static_cast<float>(frame.ship.heave) - scene.eye.y, scene.eye.z) - centre;
    const float range = std::max(length(offset), 1.3F * r);
    scene.mirrorProjection = glm::perspective(2 * std::asin(r / range), 1.0F, range - r, range + r) *
                             glm::lookAt(centre + normalize(offset) * range, centre, {0, 1, 0});
}

}  // namespace

SceneBlock describeScene(const Frame& frame, glm::ivec2 size) {
    SceneBlock scene = {};
    describeCamera(scene, frame.view, size);
    describeAir(scene, *frame.preset);
    describeDaylight(scene, *frame.preset);
    describeLamps(scene, frame);
    describeShip(scene, frame);
    return scene;
}

void Uniforms::upload(const SceneBlock& scene) {
    gl::fill(GL_UNIFORM_BUFFER, scene_, std::span(&scene, 1), GL_STREAM_DRAW);
    glBindBufferBase(GL_UNIFORM_BUFFER, gl::sceneBlock, scene_.name());
}

void Uniforms::upload(const Sea& sea) {
    constexpr double foamLag = 1.1;
    struct WavesBlock {
        glm::ivec4 termCount;
        std::array<glm::mat2x4, Sea::Terms::capacity> terms;
    };
    WavesBlock block = {glm::ivec4(sea.terms().size(), 0, 0, 0), {}};
    std::ranges::transform(sea.terms(), block.terms.begin(), [](const Sea::Term& term) {
        return glm::mat2x4(
            glm::vec4(term.k, term.angle, term.amplitude),
            glm::vec4(term.sharpness, term.omega, std::cos(term.omega * foamLag), std::sin(term.omega * foamLag)));
    });
    gl::fill(GL_UNIFORM_BUFFER, waves_, std::span(&block, 1), GL_STREAM_DRAW);
    glBindBufferBase(GL_UNIFORM_BUFFER, gl::wavesBlock, waves_.name());
}

double waveScale(const Preset& preset) { return std::max(significantHeight(preset.waves) / 4, 0.05); }

}  // namespace storm
