#include "scene/preset/drift.h"

#include <algorithm>
#include <cmath>
#include <glm/trigonometric.hpp>

#include "scene/base/bearing.h"
#include "scene/base/constants.h"
#include "scene/base/rounding.h"

namespace storm {
namespace {

double wrapped(double value, double period) { return value - period * std::floor(value / period); }

}  // namespace

glm::dvec2 surfaceDrift(glm::dvec2 air, double way, double axis) {
    constexpr double windDrag = 0.03;
    return windDrag * air + way * towardBearing(-axis);
}

glm::dvec2 surfaceDrift(const Preset& preset) {
    return surfaceDrift({preset.wind.speed, 0}, preset.ship.speed, preset.wind.direction);
}

Drifts driftsOf(const Preset& preset) {
    const glm::dvec2 surface = surfaceDrift(preset);
    Drifts drifts = {
        preset.wind.direction,
        {LinearMotion{preset.wind.speed, preset.wind.offset}, LinearMotion()},
        {LinearMotion{surface.x, preset.water.offsetAlong}, LinearMotion{surface.y, preset.water.offsetAcross}},
        {preset.rain.speed, preset.rain.offset},
        Wind().direction + std::fmod(preset.sky.turn, 360)};
    const glm::dvec2 clouds = toSkyAxes({preset.wind.speed, 0}, drifts);
    // Any number is a valid offset, but their sum must be finite.
    const auto bounded = [](double offset) { return std::clamp(offset, -1e15, 1e15); };
    drifts.clouds = {{{clouds.x, bounded(preset.wind.offset) + bounded(preset.sky.offsetAlong)},
                      {clouds.y, preset.sky.offsetAcross}}};
    return drifts;
}

glm::dvec2 toSkyAxes(glm::dvec2 air, const Drifts& drifts) {
    const glm::dvec2 turn = towardBearing(std::fmod(drifts.axis, 360) - drifts.skyAxis);
    return {air.x * turn.x - air.y * turn.y, air.x * turn.y + air.y * turn.x};
}

double foldedPhase(const Wave& wave, double omega, double time, double shift) {
    const double change = (wave.omega - omega) * time + shift;

    return change == 0 ? wave.phase : tidied(wrapped(wave.phase + change, tau));
}

void foldRates(const Preset& before, Preset& after, double time) {
    if (before.waves.size() == after.waves.size()) {
        for (std::size_t i = 0; i < after.waves.size(); ++i) {
            Wave& wave = after.waves[i];
            if (wave.phase == before.waves[i].phase) wave.phase = foldedPhase(before.waves[i], wave.omega, time);
        }
    }
    foldDrifts(before, after, time);
}

void foldDrifts(const Preset& before, Preset& after, double time) {
    const auto fold = [time](double& offset, double slowing) {
        if (slowing * time != 0) offset = tidied(offset + slowing * time);
    };
    const glm::dvec2 drift = surfaceDrift(before) - surfaceDrift(after);
    fold(after.water.offsetAlong, drift.x);
    fold(after.water.offsetAcross, drift.y);
    fold(after.wind.offset, before.wind.speed - after.wind.speed);
    // The clouds share the wind's offset, so theirs takes only what that leaves.
    const std::array<LinearMotion, 2> old = driftsOf(before).clouds;
    const std::array<LinearMotion, 2> now = driftsOf(after).clouds;
    if (before.sky.turn == after.sky.turn) {
        fold(after.sky.offsetAlong, (old[0].rate - before.wind.speed) - (now[0].rate - after.wind.speed));
        fold(after.sky.offsetAcross, old[1].rate - now[1].rate);
    }
    fold(after.rain.offset, before.rain.speed - after.rain.speed);
    if (const double slowing = before.camera.orbitSpeed - after.camera.orbitSpeed;
        slowing != 0 && !hasOwnAngles(after.camera.view)) {
        after.camera.azimuth = wrapped(after.camera.azimuth + slowing * time, 360);
    }
}

void keepPlaces(const Preset& start, const Preset& latest, Preset& next, double time) {
    for (std::size_t i = 0; next.waves.size() == latest.waves.size() && i < next.waves.size(); ++i) {
        const bool changesRate = i >= start.waves.size() || latest.waves[i].omega != start.waves[i].omega;
        if (changesRate && next.beaufort.seed == start.beaufort.seed) next.waves[i].phase = latest.waves[i].phase;
    }
    next.water.offsetAlong = latest.water.offsetAlong;
    next.water.offsetAcross = latest.water.offsetAcross;
    next.wind.offset = latest.wind.offset;
    next.sky.offsetAlong = latest.sky.offsetAlong;
    next.sky.offsetAcross = latest.sky.offsetAcross;
    next.rain.offset = latest.rain.offset;
    if (latest.camera.orbitSpeed != start.camera.orbitSpeed) next.camera.azimuth = latest.camera.azimuth;
    foldRates(latest, next, time);
}

}  // namespace storm
