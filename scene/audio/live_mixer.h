#pragma once

#include <memory>

#include "scene/audio/mixdown.h"
#include "scene/audio/voices.h"
#include "scene/play/playback.h"

namespace storm {

/// Makes the sound of a scene that is being played with, a little ahead of the picture. Whatever happens to the
/// scene, the sound glides.
class Performer {
public:
    /// What is on screen.
    struct Score {
        Preset preset = {};
        Clock clock = {};
        double speed = 1;
        /// If it is not the preset's own.
        std::optional<Camera> camera = {};
        bool isAudible = false;
        bool isTame = false;
        /// It counts up for each preset that is opened, which then comes in over `fadeSeconds`.
        int opened = 0;
        double fadeSeconds = 0;
    };

    /// The next hop of samples, which will be heard `later` seconds after the score's time.
    std::span<const Stereo> perform(const Score& score, double later);
    void report(const Report& report) { reports_.push(report); }
    [[nodiscard]] bool isSilent() const { return silentSlices_ > Slice::length / Slice::hop; }

private:
    void follow(const Score& score, double wanted);

    std::unique_ptr<Simulation> present_;
    std::unique_ptr<Simulation> outgoing_;
    Frame heard_;
    int opened_ = 0;
    double share_ = 1;
    double loudness_ = 0;
    int silentSlices_ = 100;
    std::int64_t index_ = 0;
    FixedList<Report, 16> reports_;
    Mixdown mixdown_;
};

/// It is audible unless it is paused.
Performer::Score scoreOf(const Playback& playback);
/// What the crossbow has done in a frame, since it stood as `before`.
FixedList<Report, 2> reportsBetween(const Volley& before, const Frame& frame);

}  // namespace storm
