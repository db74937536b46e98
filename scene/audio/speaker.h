#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "scene/audio/live_mixer.h"

namespace storm {

/// Plays a score on the sound device. A thread of its own keeps an eighth of a second ready, which the device's
/// callback only copies. Without a device it does nothing.
class Speaker {
public:
    Speaker();
    /// Fades out first.
    ~Speaker();

    /// The scene goes on from the score's time by itself, until the next.
    void follow(const LiveMixer::PlaybackState& state);
    void oneShot(const OneShot& oneShot);
    /// The highest sample at each ear since this was last asked.
    Stereo takePeaks() { return {peaks_[0].exchange(0), peaks_[1].exchange(0)}; }

private:
    using StillSettings = std::chrono::steady_clock::time_point;

    void run();
    unsigned openDevice();
    void produce(LiveMixer& mixer, const LiveMixer::PlaybackState& state, StillSettings scoredAt);
    void fill(std::span<Stereo> samples);

    std::mutex mutex_;
    std::condition_variable woken_;
    LiveMixer::PlaybackState state_;
    StillSettings scoredAt_;
    std::vector<OneShot> oneShots_;
    bool isClosing_ = false;
    StillSettings closedAt_;

    std::array<Stereo, 16384> ring_ = {};
    std::atomic<std::size_t> written_ = 0;
    std::atomic<std::size_t> played_ = 0;
    std::array<std::atomic<float>, 2> peaks_ = {};
    /// Only the callback has these: its last sample, and how far it has recovered from running dry.
    Stereo last_ = {};
    float recovery_ = 0;
    std::thread thread_;
};

}  // namespace storm
