#include "scene/sim/simulation.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <glm/geometric.hpp>
#include <optional>
#include <string>
#include <utility>
#include <variant>

#include "scene/base/clock.h"
#include "scene/base/random.h"
#include "scene/preset/camera_views.h"
#include "scene/preset/parameter.h"
#include "scene/preset/preset.h"
#include "scene/sim/creatures.h"
#include "scene/sim/crossbow.h"
#include "scene/sim/splash.h"
#include "scene/sim/vessel.h"

namespace storm {
namespace {

constexpr double tickLength = 1 / Simulation::tickRate;

std::int64_t tickAt(double time) {
    // The small offset keeps a time that is meant to be on a tick from rounding to just before it.
    return static_cast<std::int64_t>(std::floor(time * Simulation::tickRate + 1e-5));
}

}  // namespace

Simulation::Simulation(Preset preset, const Clock& clock, Start start)
    : preset_(std::move(preset)), vessel_(vesselOf(preset_)) {
    frame_.vessel = &vessel_;
    frame_.preset = &framePreset_;
    frame_.clock = clock;
    rebuildEvaluator();
    if (start == Start::Exactly) {
        seek(clock.time);
    } else {
        jump(clock.time);
    }
}

void Simulation::setPreset(const Preset& preset) {
    if (preset == preset_) return;
    if (!hasSameVessel(preset, preset_)) vessel_ = vesselOf(preset);
    preset_ = preset;
    rebuildEvaluator();
    updateFrame(frame_.clock.time);
}

void Simulation::setOverlay(std::function<void(Preset&)> overlay) {
    overlay_ = std::move(overlay);
    framePreset_ = tickPreset_ = evaluator_->values().unkeyed();
    updateFrame(frame_.clock.time);
}

void Simulation::rebuildEvaluator() {
    evaluator_.emplace(preset_, frame_.clock.loop);
    framePreset_ = tickPreset_ = evaluator_->values().unkeyed();
}

void Simulation::evaluate(Preset& now, double time, bool onlyMotion) const {
    if (overlay_) now = evaluator_->values().unkeyed();
    evaluator_->evaluate(now, time, onlyMotion);
    if (overlay_) overlay_(now);
}

void Simulation::seek(double time) {
    double minRate = preset_.ship.smoothingRate;
    if (const Track* track = preset_.animation->find("ship.smoothingRate"_path)) {
        for (const Key& key : track->keys) minRate = std::min(minRate, std::get<double>(key.value));
    }
    replay(time, std::max(30.0, 25 / followingRate(vessel_, minRate)));
}

void Simulation::replay(double time, double warmUpSeconds) {
    frame_.splashes.clear();
    frame_.projectiles = {.hits = frame_.projectiles.hits};
    pose_ = nextPose_ = {};
    ticksBuried_ = bowCooldown_ = 0;
    lastWildlife_.reset();

    // Creatures have no state, so they are stepped only for as long as their splashes last.
    const std::int64_t firstEvent = tickAt(time - Splash::life - 1);
    for (tick_ = tickAt(time - warmUpSeconds); tick_ < firstEvent;) stepShip();
    advanceTo(time);
}

void Simulation::refloatShip() {
    constexpr int steps = 20;
    constexpr double stepLength = 0.1;
    const double time = frame_.clock.time;
    for (int step = 0; step < steps; ++step) {
        // The middle of each step stands for all of it.
        const Clock clock = frame_.clock.at(time - (steps - step - 0.5) * stepLength);
        evaluate(tickPreset_, clock.time, true);
        tickSea_.reset(tickPreset_.waves, tickPreset_.water.chop, clock);
        pose_ =
            mix(pose_, restingPose(vessel_, waterAtHull(vessel_, tickSea_), tickPreset_),
                step == 0 ? 1 : smoothingFactor(followingRate(vessel_, tickPreset_.ship.smoothingRate), stepLength));
    }
    nextPose_ = pose_;
    updateFrame(time);
}

void Simulation::setView(const std::optional<Camera>& view) {
    view_ = view;
    updateFrame(frame_.clock.time);
}

void Simulation::setLoop(const Loop& loop) {
    if (frame_.clock.loop == loop) return;
    frame_.clock.loop = loop;
    rebuildEvaluator();
    seek(frame_.clock.time);
}

void Simulation::advanceTo(double time, const EventHandler& onEvent) {
    while (tick_ < tickAt(time)) {
        stepShip();
        stepEvents();
        if (onEvent) std::ranges::for_each(events_, std::cref(onEvent));
    }
    turnArcher(std::max(time - frame_.clock.time, 0.0));
    updateFrame(time);
}

void Simulation::shoot(const Aim& aim) {
    if (!frame_.showsBuiltInShip()) return;
    frame_.archerAim = normalize(launchVelocity(muzzle(), aim));
    frame_.projectiles.shoot(muzzle(), aim, frame_.clock.time);
}

Clock Simulation::clockAt(std::int64_t tick) const { return frame_.clock.at(static_cast<double>(tick) / tickRate); }

glm::dvec3 Simulation::muzzle() const {
    return frame_.ship.toWorld(vessel_.archerFeet) + glm::dvec3(0, vessel_.muzzleHeight, 0);
}

void Simulation::stepShip() {
    ++tick_;
    events_.clear();
    pose_ = nextPose_;
    bowBuried_ = nextBowBuried_;
    splashAtBow(clockAt(tick_));

    evaluate(tickPreset_, clockAt(tick_ + 1).time, true);
    tickSea_.reset(tickPreset_.waves, tickPreset_.water.chop, clockAt(tick_ + 1));
    const WaterAtHull water = waterAtHull(vessel_, tickSea_);
    nextPose_ = mix(pose_, restingPose(vessel_, water, tickPreset_),
                    smoothingFactor(followingRate(vessel_, tickPreset_.ship.smoothingRate), tickLength));
    nextBowBuried_ = tickPreset_.ship.visible && isBowBuried(vessel_, water, nextPose_, tickPreset_.ship.draught);
}

void Simulation::stepEvents() {
    const Clock clock = clockAt(tick_);
    frame_.splashes.removeIf([&](const Splash& splash) { return clock.time > splash.startedAt + Splash::life; });

    // The water is by far the most expensive thing to evaluate, and here only projectiles need it.
    if (frame_.projectiles.inFlight.empty()) {
        tickSea_.flatten();
    } else {
        tickSea_.reset(tickPreset_.waves, tickPreset_.water.chop, clock);
    }
    const Wildlife wildlife = wildlifeAt(preset_.seed, creatureScheduleAt(*evaluator_, clock.time), clock, tickSea_,
                                         vessel_, frame_.projectiles.hitTimes);
    frame_.projectiles.step(clock.time, tickLength, tickSea_, wildlife, frame_.splashes);
    if (lastWildlife_) splashAtCreatures(clock, wildlife);
    lastWildlife_ = wildlife;

    const Flash flash = flashAt(*evaluator_, clock);
    const bool isNew = std::abs(lastStrikeAt_ - flash.struckAt) > 1e-3;
    lastStrikeAt_ = flash.struckAt;
    if (isNew && clock.time - flash.struckAt < 2 * tickLength)
        events_.push({Event::Kind::Strike, flash.struckAt, flash.struckAt + 0.01, flash.foot});
}

void Simulation::splashAtBow(const Clock& clock) {
    constexpr int cooldown = static_cast<int>(0.9 * tickRate);
    // A bow that has been under water for this long makes no more splashes. The cooldown then cannot depend on the
    // distant past, which a seek does not replay.
    constexpr int maxTicksBuried = static_cast<int>(20 * tickRate);
    ticksBuried_ = bowBuried_ ? std::min(ticksBuried_ + 1, maxTicksBuried) : 0;
    bowCooldown_ = std::max(bowCooldown_ - 1, 0);
    if (!bowBuried_ || bowCooldown_ > 0 || ticksBuried_ == maxTicksBuried) return;

    bowCooldown_ = cooldown;
    const Random random(tickPreset_.seed, Purpose::Splash,
                        clock.at(clock.time + tickLength / 2).slot(tickLength).index);
    const double side = random.between(0, -1.5, 1.5) * vessel_.sprayScale;
    tickSea_.reset(tickPreset_.waves, tickPreset_.water.chop, clock);
    const glm::dvec3 position = {vessel_.bowSplash, tickSea_.height({vessel_.bowSplash, 0}) + 0.5 * vessel_.sprayScale,
                                 side};
    const double size = std::clamp(1.2 + 1.7 * tickSea_.deviation(), 1.5, 6.0) * vessel_.sprayScale;
    frame_.splashes.push({position, {-1, 0, 2 * side}, size, clock.time, random.bits(1), true});
    events_.push({.kind = Event::Kind::BowSplash, .time = clock.time, .position = position});
}

void Simulation::splashAtCreatures(const Clock& clock, const Wildlife& wildlife) {
    for (const Shark& shark : wildlife.sharks) {
        const Shark* before = std::ranges::find(lastWildlife_->sharks, shark.id, &Shark::id);
        if (before == lastWildlife_->sharks.end() || shark.leaping == before->leaping) continue;
        if (shark.leaping) events_.push({Event::Kind::Leap, clock.time, shark.leapPeakAt, shark.position});
        addSplash(clock, shark.position, shark.velocity, shark.leaping ? 3.0 : 3.4);
    }
    if (wildlife.serpent && lastWildlife_->serpent &&
        (wildlife.serpent->clearances[0] > 0) != (lastWildlife_->serpent->clearances[0] > 0)) {
        addSplash(clock, wildlife.serpent->segments[0], wildlife.serpent->velocities[0], 3.4);
    }
}

void Simulation::addSplash(const Clock& clock, glm::dvec3 position, glm::dvec3 push, double size) {
    const Random random(tickPreset_.seed, Purpose::Splash,
                        clock.at(clock.time + tickLength / 2).slot(tickLength).index);
    tickSea_.reset(tickPreset_.waves, tickPreset_.water.chop, clock);
    frame_.splashes.push({tickSea_.surfaceAt(position), {push.x / 2, 0, push.z / 2}, size, clock.time, random.bits(2)});
    events_.push({.kind = Event::Kind::Splash, .time = clock.time, .position = tickSea_.surfaceAt(position)});
}

void Simulation::turnArcher(double dt) {
    const glm::dvec3 target =
        frame_.reticle ? normalize(launchVelocity(muzzle(), *frame_.reticle)) : glm::dvec3(1, 0, 0);
    // A sideways nudge lets the blend turn to the opposite direction, where it would otherwise pass through zero.
    const glm::dvec3 nudge = dot(target, frame_.archerAim) < -0.9 ? cross(target, {0, 0.2, 0}) : glm::dvec3(0);
    frame_.archerAim = normalize(glm::mix(frame_.archerAim, target + nudge, smoothingFactor(12, dt)));
}

void Simulation::updateFrame(double time) {
    frame_.ship = mix(pose_, nextPose_, time * tickRate - static_cast<double>(tick_));
    frame_.shipRate = {(nextPose_.heave - pose_.heave) * tickRate, (nextPose_.pitch - pose_.pitch) * tickRate,
                       (nextPose_.roll - pose_.roll) * tickRate};
    evaluate(framePreset_, time, false);
    frame_.drifts = evaluator_->driftsAt(time);
    frame_.schedule = creatureScheduleAt(*evaluator_, time);
    frame_.moveTo(time);
    frame_.flash = flashAt(*evaluator_, frame_.clock);
    frame_.lookThrough(withOrbit(view_ ? placedAt(*view_, framePreset_.camera) : framePreset_.camera, frame_.clock));
    measureCameraRates();
}

void Simulation::measureCameraRates() {
    static const auto paths = [] {
        std::array<std::string, Camera::placing.size()> all;
        std::ranges::transform(Camera::placing, all.begin(), [](auto number) { return parameterOf(number).path(); });
        return all;
    }();
    constexpr double timeStep = 1e-5;
    constexpr double maxRate = 2000;
    const double time = evaluator_->timeInLoop(frame_.clock.time);
    for (std::size_t i = 0; i < Camera::placing.size(); ++i) {
        const auto number = evaluator_->values().number(paths[i]);
        // Anything faster is a cut, which must not get motion blur.
        const double rate = (number(time + timeStep) - number(time)) / timeStep;
        frame_.cameraRates[i] = !view_ && std::abs(rate) < maxRate ? rate : 0;
    }
}

}  // namespace storm
