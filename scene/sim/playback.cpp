#include "scene/sim/playback.h"

namespace storm {
namespace {

constexpr double longestFrame = 0.25;
constexpr double stallAdvance = 0.05;
constexpr double softenedFlash = 0.25;

}  // namespace

Playback::Playback(const Preset& preset)
    : preset_(preset), simulation_(preset), shown_(simulation_.frame()), rig_(preset.camera) {}

void Playback::setPreset(const Preset& preset) {
    if (preset == preset_) return;
    // Replaying the past is dear, and only these have one.
    const auto remembered = [](const Preset& of) {
        return std::tie(of.seed, of.waves, of.water.chop, of.ship, of.creatures, of.wind);
    };
    const bool keepsPast = remembered(preset) == remembered(preset_);
    preset_ = preset;
    simulate(paused_ && !keepsPast);
    rig_.follow(preset.camera);
}

void Playback::changeTo(const Preset& preset, double time, double seconds) {
    crossfade_.reset();
    if (seconds > 0) crossfade_.emplace(simulation_.frame(), rig_.camera(), time, seconds);
    preset_ = preset;
    simulation_.setPreset(crossfade_ ? crossfade_->blend(preset_) : preset_);
    simulation_.seek(time);
    rig_.setClock(clock());
    rig_.restart(preset.camera);
}

void Playback::seek(double time) {
    crossfade_.reset();
    simulation_.setPreset(preset_);
    simulation_.seek(time);
    rig_.setClock(clock());
}

void Playback::setLoop(double seconds) {
    simulation_.setLoop(seconds);
    rig_.setClock(clock());
}

void Playback::simulate(bool replays) {
    simulation_.setPreset(crossfade_ ? crossfade_->blend(preset_) : preset_);
    if (replays) simulation_.seek(time());
}

const Frame& Playback::advance(double elapsed, double expected) {
    realTime_ += elapsed;
    const double longest = std::max(longestFrame, 1.5 * expected);
    const double step = elapsed > longest ? stallAdvance : elapsed;
    if (crossfade_) {
        crossfade_->advance(std::min(elapsed, longest));
        if (crossfade_->isOver()) crossfade_.reset();
        simulate(paused_);
    }
    if (!paused_) simulation_.advanceTo(time() + step * speed_);
    shown_ = simulation_.frame();
    rig_.setClock(clock());
    shown_.lookThrough(rig_.camera());
    if (!rig_.isCircling()) shown_.camera.orbitSpeed = 0;
    simulation_.point(aim());
    shown_.reticle = simulation_.frame().reticle;
    shown_.flash.level = flashLimiter_.limit(shown_.flash.level, realTime_) * (reducedMotion_ ? softenedFlash : 1);
    if (crossfade_) crossfade_->addOutgoing(shown_);
    return shown_;
}

void Playback::setReducedMotion(bool reduced) {
    reducedMotion_ = reduced;
    rig_.setReducedMotion(reduced);
}

void Playback::shoot() {
    const std::optional<Aim> target = aim();
    if (!target || !preset_.ship.visible) return;
    simulation_.shoot(*target);
    hasShot_ = true;
}

std::optional<Aim> Playback::aim() const {
    if (!pointer_ || paused_) return std::nullopt;
    return aimAlong(shown_.view.rayThrough(*pointer_), shown_.sea, shown_.wildlife);
}

}  // namespace storm
