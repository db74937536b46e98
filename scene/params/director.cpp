#include "scene/params/director.h"

#include "scene/params/constants.h"
#include "scene/params/interpolation.h"
#include "scene/params/preset_error.h"

namespace storm {

Director::Director(const Preset& preset, double loop)
    : values_(preset),
      loop_(loop),
      azimuth_(values_.number("camera.azimuth")),
      view_(values_.number("camera.view")),
      steady_(driftsOf(values_.still())) {
    integrateRates();
    for (const Cue& cue : values_.animation().cues) {
        if (loop == 0 || cue.time < loop) admit(cue);
    }
}

void Director::integrateRates() {
    const auto integrate = [&](std::optional<Integral>& integral, std::string_view path, double scale) {
        if (auto knots = values_.knots({path}); !knots.empty())
            integral.emplace(std::move(knots),
                             [scale, rate = values_.number(path)](double time) { return scale * rate(time); });
    };
    integrate(rain_, "rain.speed", 1);
    integrate(orbit_, "camera.orbitSpeed", 1);
    integrate(strikes_, "lightning.perMinute", 1.0 / 60);

    const std::vector<double> knots = values_.knots({"wind.speed", "wind.direction", "ship.speed"});
    if (knots.empty()) return;
    const auto speed = values_.number("wind.speed");
    const auto direction = values_.number("wind.direction");
    const auto way = values_.number("ship.speed");
    // Streaks of foam show most in the strongest wind, so they lie along that.
    steady_.axis = std::fmod(direction(std::ranges::max(knots, {}, speed)), 360);
    const auto air = [&](double time) {
        return speed(time) * towardBearing(std::fmod(direction(time), 360) - steady_.axis);
    };
    for (const int axis : {0, 1}) {
        air_[static_cast<std::size_t>(axis)].emplace(knots, [&](double time) { return air(time)[axis]; });
        surface_[static_cast<std::size_t>(axis)].emplace(
            knots, [&](double time) { return surfaceDrift(air(time), way(time), steady_.axis)[axis]; });
    }
}

void Director::admit(Cue cue) {
    // No more than `most` of a kind fall within `seconds`. For lightning, that is the limit on flashes.
    struct Crowding {
        std::size_t most;
        double seconds;
    };
    constexpr std::array<Crowding, Cue::names.size()> limits = {{{3, 1.02}, {4, 8}, {1, 4}, {1, 4}}};
    const auto kind = static_cast<std::size_t>(cue.event);
    std::vector<Cue>& earlier = cues_[kind];
    const auto [most, seconds] = limits[kind];
    // They take `most` places in turn. In a loop, the first cue in this place comes round again.
    if (earlier.size() >= most && (cue.time - earlier[earlier.size() - most].time < seconds ||
                                   (loop_ > 0 && earlier[earlier.size() % most].time + loop_ - cue.time < seconds))) {
        ++crowdedOut_;
        return;
    }

    const double beyondShip = cameraBearing(cue.time) + 180;
    const double side = earlier.size() % 2 == 0 ? 1 : -1;
    if (cue.event == Cue::Kind::Wave) {
        Preset then = values_.still();
        values_.write(then, cue.time, true);
        rogues_.emplace_back(cue.time, cue.bearing.value_or(then.wind.direction), then.waves, loop_);
    } else if (cue.event == Cue::Kind::Lightning) {
        cue.bearing =
            cue.bearing.value_or(beyondShip + side * 0.4 * std::min(values_.number("camera.fov")(cue.time), 60.0));
        cue.distance = cue.distance.value_or(3.2 * values_.number("sky.cloudHeight")(cue.time));
    } else {
        cue.bearing = cue.bearing.value_or(beyondShip + side * 70);
        cue.distance = cue.distance.value_or(cue.event == Cue::Kind::Shark ? 20 : 26);
    }
    earlier.push_back(cue);
}

Run Director::runOf(const std::optional<Integral>& integral, Run steady, double time) const {
    if (!integral) return steady;
    // In a loop, the mean rate can be snapped to close it, and what is left comes back by itself.
    const double rate = loop_ > 0 ? integral->at(loop_) / loop_ : integral->rateAt(time);
    return {rate, steady.start + integral->at(local(time)) - rate * local(time)};
}

Drifts Director::driftsAt(double time) const {
    const auto both = [&](const auto& integrals, const std::array<Run, 2>& steady) {
        return std::array{runOf(integrals[0], steady[0], time), runOf(integrals[1], steady[1], time)};
    };
    return {steady_.axis, both(air_, steady_.air), both(surface_, steady_.surface), runOf(rain_, steady_.rain, time)};
}

bool Director::canCircle(double time) const { return !hasOwnAngles(static_cast<CameraView>(view_(local(time)))); }

double Director::cameraBearing(double time) const {
    const Camera& camera = values_.still().camera;
    const Run orbit = canCircle(time) ? runOf(orbit_, {camera.orbitSpeed}, time) : Run();
    const double rate = loop_ > 0 ? std::round(orbit.rate * loop_ / 360) * 360 / loop_ : orbit.rate;
    return std::fmod(azimuth_(local(time)), 360) + std::fmod(orbit.start + rate * time, 360);
}

void Director::stage(Preset& now, double time, bool onlyMotion) const {
    if (!rogues_.empty()) now.waves = values_.still().waves;
    values_.write(now, local(time), onlyMotion);
    forEachCue(Cue::Kind::Wave, time - RogueWave::reach, time + RogueWave::reach,
               [&](const Cue& cue, std::size_t index) { rogues_[index].addTo(now.waves, time - cue.time); });
    fitTerms(now.waves);
    if (!orbit_) return;
    const Run orbit = runOf(orbit_, {}, time);
    now.camera.orbitSpeed = std::clamp(orbit.rate, -60.0, 60.0);
    now.camera.azimuth = azimuth_(local(time)) + (hasOwnAngles(now.camera.view) ? 0 : orbit.start);
}

Preset presetAt(const Preset& preset, double time, double loop) {
    const Director director(preset, loop);
    Preset now = director.values().still();
    director.stage(now, time);
    const Drifts wanted = director.driftsAt(time);
    const Drifts steady = driftsOf(now);
    const auto startOf = [&](Run run, Run with) { return run.start + (run.rate - with.rate) * time; };
    now.wind.offset = startOf(wanted.air[0], steady.air[0]);
    now.water.offsetAlong = startOf(wanted.surface[0], steady.surface[0]);
    now.water.offsetAcross = startOf(wanted.surface[1], steady.surface[1]);
    now.rain.offset = startOf(wanted.rain, steady.rain);
    return now;
}

void checkLoop(const Animation& animation, double seconds) {
    for (const Track& track : animation.tracks) {
        const Parameter<Preset>* parameter = parameterAt(track.path);
        const auto valueOf = [&](double time) {
            if (parameter != nullptr) return valueAt(track, *parameter, time);
            std::vector<Wave> waves;
            writeKeyedTerms(waves, track, time);
            return Value(waves);
        };
        bool closes = valueOf(0) == valueOf(seconds);
        if (parameter != nullptr && parameter->kind == Kind::Number) {
            const double gap = std::get<double>(valueOf(seconds)) - std::get<double>(valueOf(0));
            // A loop holds whole frames, so it may end a moment before its last key.
            closes = std::abs(parameter->isBearing() ? std::remainder(gap, 360) : gap) <
                     2e-4 * (parameter->range.sliderMax - parameter->range.sliderMin);
        }
        if (!closes)
            throw PresetError("the loop cannot close: the track " + track.path + " has another value at " +
                              exactText(std::round(seconds * 1000) / 1000) +
                              " s than at 0; key the same value at both");
    }
}

}  // namespace storm
