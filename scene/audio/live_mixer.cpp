#include "scene/audio/live_mixer.h"

#include <algorithm>
#include <cmath>
#include <glm/glm.hpp>
#include <optional>
#include <span>
#include <utility>

#include "scene/audio/audio_block.h"
#include "scene/base/bearing.h"
#include "scene/base/fixed_list.h"
#include "scene/base/random.h"
#include "scene/sim/crossbow.h"
#include "scene/sim/frame.h"
#include "scene/sim/simulation.h"

namespace storm {

void LiveMixer::follow(const PlaybackState& state, double targetTime) {
    if (!current_ || opened_ != state.opened || current_->frame().clock.loop != state.clock.loop) {
        auto incoming =
            std::make_unique<Simulation>(state.preset, state.clock.at(targetTime), Simulation::Start::Quickly);
        outgoing_ = std::move(current_);
        current_ = std::move(incoming);
        opened_ = state.opened;
        crossfade_ = outgoing_ && fadeLevel_ > 0 ? 0 : 1;
    }
    current_->setPreset(state.preset);
    const double next = current_->frame().clock.time + state.speed * AudioBlock::seconds;
    // The picture's clock is uneven, so a small gap is closed slowly.
    const double correction = std::max(0.03 * (targetTime - next), -0.5 * state.speed * AudioBlock::seconds);
    if (std::abs(targetTime - next) > 0.5 * std::max(state.speed, 1.0)) {
        current_->jump(targetTime);
    } else {
        current_->advanceTo(next + correction);
    }
}

std::span<const Stereo> LiveMixer::mix(const PlaybackState& state, double latency) {
    const double fadeIn = blockIndex_ < 120 ? 2 : 0.35;
    constexpr double fadeOut = 0.12;
    fadeLevel_ = std::clamp(fadeLevel_ + AudioBlock::seconds / (state.isAudible ? fadeIn : -fadeOut), 0.0, 1.0);
    silentBlocks_ = fadeLevel_ > 0 ? 0 : silentBlocks_ + 1;
    if (state.isAudible) follow(state, state.clock.time + state.speed * latency);
    crossfade_ = std::min(crossfade_ + AudioBlock::seconds / std::max(state.fadeSeconds, 0.2), 1.0);
    if (crossfade_ == 1) outgoing_.reset();

    AudioBlock& block = mixdown_.begin();
    // The cosine and the sine make an equal-power crossfade.
    const glm::dvec2 gains = towardBearing(90 * crossfade_) * glm::smoothstep(0.0, 1.0, fadeLevel_);
    if (outgoing_) {
        outgoing_->advanceTo(outgoing_->frame().clock.time + AudioBlock::seconds);
        addAllVoices(block, {outgoing_->frame(), outgoing_->evaluator(), blockIndex_, state.isSoftened}, gains.x);
    }
    if (current_) {
        listenerFrame_ = current_->frame();
        if (state.camera) listenerFrame_.lookThrough(*state.camera);
        addAllVoices(block, {listenerFrame_, current_->evaluator(), blockIndex_, state.isSoftened, oneShots_}, gains.y);
    }
    for (OneShot& oneShot : oneShots_) oneShot.age += AudioBlock::seconds;
    oneShots_.removeIf([](const OneShot& oneShot) { return oneShot.age > OneShot::life; });
    const Random random(0, Purpose::Hiss, blockIndex_);
    ++blockIndex_;
    return mixdown_.finish(random);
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
