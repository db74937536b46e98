#include "scene/audio/live_mixer.h"

#include <utility>

#include "scene/base/bearing.h"

namespace storm {

void LiveMixer::follow(const PlaybackState& state, double wanted) {
    if (!present_ || opened_ != state.opened || present_->frame().clock.loop != state.clock.loop) {
        outgoing_ = std::exchange(
            present_, std::make_unique<Simulation>(state.preset, state.clock.at(wanted), Simulation::Start::Quickly));
        opened_ = state.opened;
        fraction_ = outgoing_ && loudness_ > 0 ? 0 : 1;
    }
    present_->setPreset(state.preset);
    const double next = present_->frame().clock.time + state.speed * AudioBlock::seconds;
    // The picture's clock is uneven, so a small gap is closed slowly.
    const double pull = std::max(0.03 * (wanted - next), -0.5 * state.speed * AudioBlock::seconds);
    std::abs(wanted - next) > 0.5 * std::max(state.speed, 1.0) ? present_->jump(wanted)
                                                               : present_->advanceTo(next + pull);
}

std::span<const Stereo> LiveMixer::mix(const PlaybackState& state, double later) {
    const double fadeIn = index_ < 120 ? 2 : 0.35;
    constexpr double fadeOut = 0.12;
    loudness_ = std::clamp(loudness_ + AudioBlock::seconds / (state.isAudible ? fadeIn : -fadeOut), 0.0, 1.0);
    silentBlocks_ = loudness_ > 0 ? 0 : silentBlocks_ + 1;
    if (state.isAudible) follow(state, state.clock.time + state.speed * later);
    fraction_ = std::min(fraction_ + AudioBlock::seconds / std::max(state.fadeSeconds, 0.2), 1.0);
    if (fraction_ == 1) outgoing_.reset();

    AudioBlock& block = mixdown_.begin();
    const glm::dvec2 gains = towardBearing(90 * fraction_) * glm::smoothstep(0.0, 1.0, loudness_);
    if (outgoing_) {
        outgoing_->advanceTo(outgoing_->frame().clock.time + AudioBlock::seconds);
        addAllVoices(block, {outgoing_->frame(), outgoing_->evaluator(), index_, state.isSoftened}, gains.x);
    }
    if (present_) {
        heard_ = present_->frame();
        if (state.camera) heard_.lookThrough(*state.camera);
        addAllVoices(block, {heard_, present_->evaluator(), index_, state.isSoftened, oneShots_}, gains.y);
    }
    for (OneShot& oneShot : oneShots_) oneShot.age += AudioBlock::seconds;
    oneShots_.removeIf([](const OneShot& oneShot) { return oneShot.age > OneShot::life; });
    return mixdown_.finish(Random(0, Purpose::Hiss, index_++));
}

LiveMixer::PlaybackState playbackStateOf(const Playback& playback) {
    const CameraRig& rig = playback.rig();
    return {playback.presetWithLiveCues(),
            playback.clock(),
            playback.speed(),
            rig.isLookingAround() || !rig.isCircling() ? std::optional(rig.camera()) : std::nullopt,
            !playback.isPaused(),
            playback.hasReducedMotion()};
}

FixedList<OneShot, 2> oneShotsBetween(const Projectiles& before, const Frame& frame) {
    FixedList<OneShot, 2> oneShots;
    const Projectiles& projectiles = frame.projectiles;
    if (projectiles.lastShotAt && projectiles.lastShotAt != before.lastShotAt)
        oneShots.push({OneShot::Kind::Shot, frame.ship.toWorld(frame.vessel->archerEye)});
    if (projectiles.hits > before.hits && !projectiles.sparks.empty()) {
        oneShots.push({OneShot::Kind::Hit, (projectiles.sparks.end() - 1)->position});
    } else if (projectiles.inFlight.size() < before.inFlight.size()) {
        oneShots.push({OneShot::Kind::Miss, before.inFlight[0].positionAt(frame.clock.time)});
    }
    return oneShots;
}

}  // namespace storm
