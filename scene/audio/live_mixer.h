#pragma once

#include <memory>

#include "scene/audio/mixdown.h"
#include "scene/audio/voices.h"
#include "scene/play/playback.h"

namespace storm {

/// Makes the sound of a scene that is being played with, a little ahead of the picture. Whatever happens to the
/// scene, the sound glides.
class LiveMixer {
public:
    /// What is on screen.
    struct PlaybackState {
        Preset preset = {};
        Clock clock = {};
        double speed = 1;
        /// If it is not the preset's own.
        std::optional<Camera> camera = {};
        bool isAudible = false;
        bool isSoftened = false;
        /// It counts up for each preset that is opened, which then comes in over `fadeSeconds`.
        int opened = 0;
        double fadeSeconds = 0;
    };

    /// The next hop of samples, which will be heard `later` seconds after the score's time.
    std::span<const Stereo> mix(const PlaybackState& state, double later);
    void oneShot(const OneShot& oneShot) { oneShots_.push(oneShot); }
    [[nodiscard]] bool isSilent() const { return silentBlocks_ > AudioBlock::length / AudioBlock::hop; }

private:
    void follow(const PlaybackState& state, double wanted);

    std::unique_ptr<Simulation> present_;
    std::unique_ptr<Simulation> outgoing_;
    Frame heard_;
    int opened_ = 0;
    double fraction_ = 1;
    double loudness_ = 0;
    int silentBlocks_ = 100;
    std::int64_t index_ = 0;
    FixedList<OneShot, 16> oneShots_;
    Mixdown mixdown_;
};

/// It is audible unless it is paused.
LiveMixer::PlaybackState playbackStateOf(const Playback& playback);
/// What the crossbow has done in a frame, since it stood as `before`.
FixedList<OneShot, 2> oneShotsBetween(const Projectiles& before, const Frame& frame);

}  // namespace storm
