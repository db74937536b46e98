#include "scene/animation/evaluator.h"

#include "scene/animation/cues.h"
#include "scene/animation/play_range.h"
#include "scene/base/bearing.h"
#include "scene/base/constants.h"

namespace storm {

namespace {

Preset asLooped(Preset preset, const Loop& loop) {
    if (loop) {
        Animation& animation = preset.animation.edit();
        animation = fittedToLoop(std::move(animation), loop);
    }
    return preset;
}

}  // namespace

AnimationEvaluator::AnimationEvaluator(const Preset& preset, const Loop& loop)
    : values_(asLooped(preset, loop), preset.beaufort.drift > 0 ? std::optional(Swing(preset, loop)) : std::nullopt),
      loop_(loop),
      azimuth_(values_.number("camera.azimuth"_path)),
      view_(values_.number("camera.view"_path)),
      steady_(driftsOf(values_.unkeyed())) {
    integrateRates();
    const std::vector<Cue>& cues = values_.animation().cues;
    const std::vector<bool> crowded = crowdedCues(cues, loop);
    for (std::size_t i = 0; i < cues.size(); ++i) {
        if (!crowded[i]) admit(cues[i]);
    }
}

void AnimationEvaluator::integrateRates() {
    const auto integrate = [&](std::optional<Integral>& integral, std::string_view path, double scale) {
        const std::vector<double> knots = values_.knots({path});
        if (knots.empty()) return;
        const std::vector<double> times = Integral::sampleTimes(knots);
        integral.emplace(
            times, [&, rate = values_.number(path)](std::size_t i) { return scale * rate(times[i]); },
            values_.periodOf({path}));
    };
    integrate(rain_, "rain.speed"_path, 1);
    integrate(orbit_, "camera.orbitSpeed"_path, 1);
    integrate(strikes_, "lightning.perMinute"_path, 1.0 / 60);

    const std::vector<double> knots = values_.knots({"wind.speed"_path, "wind.direction"_path, "ship.speed"_path});
    if (knots.empty()) return;
    const auto speed = values_.number("wind.speed"_path);
    const auto direction = values_.number("wind.direction"_path);
    const auto way = values_.number("ship.speed"_path);
    // Streaks of foam show most in the strongest wind, so they lie along that.
    steady_.axis = std::fmod(direction(std::ranges::max(knots, {}, speed)), 360);
    const std::vector<double> times = Integral::sampleTimes(knots);
    std::vector<glm::dvec2> air;
    std::vector<glm::dvec2> surface;
    for (const double time : times) {
        air.push_back(speed(time) * towardBearing(std::fmod(direction(time), 360) - steady_.axis));
        surface.push_back(surfaceDrift(air.back(), way(time), steady_.axis));
    }
    const double period = values_.periodOf({"wind.speed"_path});
    for (const int axis : {0, 1}) {
        air_[static_cast<std::size_t>(axis)].emplace(
            times, [&](std::size_t i) { return air[i][axis]; }, period);
        surface_[static_cast<std::size_t>(axis)].emplace(
            times, [&](std::size_t i) { return surface[i][axis]; }, period);
    }
}

void AnimationEvaluator::admit(Cue cue) {
    std::vector<Cue>& earlier = cues_[static_cast<std::size_t>(cue.event)];
    if (cue.event == Cue::Kind::Wave) {
        Preset then = values_.unkeyed();
        values_.write(then, cue.time, true);
        rogues_.emplace_back(cue.time, cue.bearing.value_or(then.wind.direction), then.waves, loop_);
    } else {
        // Unplaced creatures of saved presets have always been put as if the camera circled the ship.
        const Camera camera = {.azimuth = cameraBearing(cue.time), .fov = values_.number("camera.fov"_path)(cue.time)};
        cue.bearing = cue.bearing.value_or(defaultBearing(cue.event, camera, earlier.size()));
        cue.distance =
            cue.distance.value_or(defaultDistance(cue.event, values_.number("sky.cloudHeight"_path)(cue.time)));
    }
    earlier.push_back(cue);
}

LinearMotion AnimationEvaluator::motionOf(const std::optional<Integral>& integral, LinearMotion steady,
                                          double time) const {
    if (!integral) return steady;
    // In a loop, the mean rate can be snapped to close it, and what is left comes back by itself.
    const double rate = loop_ ? (integral->at(loop_.start + loop_.seconds) - integral->at(loop_.start)) / loop_.seconds
                              : integral->rateAt(time);
    return {rate, steady.start + integral->at(timeInLoop(time)) - rate * timeInLoop(time)};
}

Drifts AnimationEvaluator::driftsAt(double time) const {
    const auto both = [&](const auto& integrals, const std::array<LinearMotion, 2>& steady) {
        return std::array{motionOf(integrals[0], steady[0], time), motionOf(integrals[1], steady[1], time)};
    };
    Drifts drifts = {
        steady_.axis,    both(air_, steady_.air), both(surface_, steady_.surface), motionOf(rain_, steady_.rain, time),
        steady_.skyAxis, steady_.clouds};
    if (!air_[0]) return drifts;
    const glm::dvec2 rate = toSkyAxes({drifts.air[0].rate, drifts.air[1].rate}, drifts);
    const glm::dvec2 gained = toSkyAxes({drifts.air[0].start - steady_.air[0].start, drifts.air[1].start}, drifts);
    drifts.clouds = {{{rate.x, steady_.clouds[0].start + gained.x}, {rate.y, steady_.clouds[1].start + gained.y}}};
    return drifts;
}

bool AnimationEvaluator::canCircle(double time) const {
    return !hasOwnAngles(static_cast<CameraView>(view_(timeInLoop(time))));
}

double AnimationEvaluator::circlingAt(double time) const {
    const LinearMotion orbit = motionOf(orbit_, {values_.unkeyed().camera.orbitSpeed}, time);
    return std::fmod(orbit.start + Clock{time, loop_}.circling(orbit.rate), 360);
}

double AnimationEvaluator::cameraBearing(double time) const {
    return std::fmod(azimuth_(timeInLoop(time)), 360) + (canCircle(time) ? circlingAt(time) : 0);
}

void AnimationEvaluator::evaluate(Preset& now, double time, bool onlyMotion) const {
    if (!rogues_.empty()) now.waves = values_.unkeyed().waves;
    values_.write(now, timeInLoop(time), onlyMotion);
    forEachCue(Cue::Kind::Wave, time - RogueWave::reach, time + RogueWave::reach,
               [&](const Cue& cue, std::size_t index) { rogues_[index].addTo(now.waves, time - cue.time); });
    fitTerms(now.waves);
    if (!orbit_) return;
    const LinearMotion orbit = motionOf(orbit_, {}, time);
    now.camera.orbitSpeed = std::clamp(orbit.rate, -60.0, 60.0);
    now.camera.azimuth = azimuth_(timeInLoop(time)) + (hasOwnAngles(now.camera.view) ? 0 : orbit.start);
}

Preset presetAt(const Preset& preset, const Clock& clock) {
    const double time = clock.time;
    const AnimationEvaluator evaluator(preset, clock.loop);
    Preset now = evaluator.values().unkeyed();
    evaluator.evaluate(now, time);
    now.beaufort.drift = 0;
    // A term of the dial's that had to make room is not one that the user removed.
    for (const Wave& wave : evaluator.values().unkeyed().waves) {
        if (wave.follows && wave.dialNumber > 0 &&
            std::ranges::count(now.waves, wave.dialNumber, &Wave::dialNumber) == 0)
            now.following.missing.set(static_cast<std::size_t>(wave.dialNumber));
    }
    for (Wave& wave : now.waves) {
        if (!clock.loop) break;
        wave.phase = clock.at(0).angle(wave.omega, wave.phase);
        wave.omega = std::clamp(tau * clock.snapped(wave.omega / tau), -20.0, 20.0);
    }

    const Drifts wanted = evaluator.driftsAt(time);
    const Drifts steady = driftsOf(now);
    const auto startOf = [&](LinearMotion run, LinearMotion with) { return run.start + (run.rate - with.rate) * time; };
    now.wind.offset = startOf(wanted.air[0], steady.air[0]);
    if (!evaluator.values().knots({"wind.speed"_path, "wind.direction"_path}).empty()) {
        now.sky.offsetAlong = 0;
        now.sky.offsetAlong = startOf(wanted.clouds[0], steady.clouds[0]) - driftsOf(now).clouds[0].start;
        now.sky.offsetAcross = startOf(wanted.clouds[1], steady.clouds[1]);
    }
    now.water.offsetAlong = startOf(wanted.surface[0], steady.surface[0]);
    now.water.offsetAcross = startOf(wanted.surface[1], steady.surface[1]);
    now.rain.offset = startOf(wanted.rain, steady.rain);
    return now;
}

}  // namespace storm
