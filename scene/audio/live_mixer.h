#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "scene/audio/audio_block.h"
#include "scene/audio/mixdown.h"
#include "scene/audio/voices.h"
#include "scene/base/clock.h"
#include "scene/base/fixed_list.h"
#include "scene/play/playback.h"
#include "scene/preset/preset.h"
#include "scene/sim/crossbow.h"
#include "scene/sim/frame.h"
#include "scene/sim/simulation.h"

namespace storm {

/// Makes the sound of a live scene, a little ahead of the picture. It runs a simulation of its own, and fades over
/// pauses and changes of preset so that they do not click.
class LiveMixer {
public:
    /// What is on screen.
    struct PlaybackState {
        Preset preset = {};
        Clock clock = {};
        double speed = 1;
        /// The camera to listen from, if it is not the preset's own.
        std::optional<Camera> camera;
        bool isAudible = false;
        bool isSoftened = false;
        /// Goes up by one for each preset that is opened. The new preset then fades in over `fadeSeconds`.
        int opened = 0;
        double fadeSeconds = 0;
    };

    /// The next hop of samples, which will be heard `latency` seconds after the time of `state`.
    std::span<const Stereo> mix(const PlaybackState& state, double latency);
    void playOneShot(const OneShot& oneShot) { oneShots_.push(oneShot); }
    [[nodiscard]] bool isSilent() const { return silentBlocks_ > AudioBlock::length / AudioBlock::hop; }

private:
    void follow(const PlaybackState& state, double targetTime);

    std::unique_ptr<Simulation> current_;
    std::unique_ptr<Simulation> outgoing_;
    Frame listenerFrame_;
    int opened_ = 0;
    double crossfade_ = 1;
    double fadeLevel_ = 0;
    int silentBlocks_ = 100;
    std::int64_t blockIndex_ = 0;
    FixedList<OneShot, 16> oneShots_;
    Mixdown mixdown_;
};

/// The state is audible unless playback is paused.
LiveMixer::PlaybackState playbackStateOf(const Playback& playback);
/// The sounds of the shots, hits and misses that happened between `before` and `frame`.
FixedList<OneShot, 2> oneShotsBetween(const Projectiles& before, const Frame& frame);

}  // namespace storm
