#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <mutex>
#include <span>
#include <thread>
#include <vector>

#include "scene/audio/live_mixer.h"

namespace storm {

/// Plays a live scene on the sound device. Its thread keeps an eighth of a second ready in a ring buffer, and the
/// device's callback only copies from that. Without a device it does nothing.
class Speaker {
public:
    Speaker();
    /// Fades out first.
    ~Speaker();

    /// The sound continues from the time of `state` until the next call.
    void follow(const LiveMixer::PlaybackState& state);
    void playOneShot(const OneShot& oneShot);
    /// The peak level of each channel since the last call.
    Stereo takePeaks() { return {peaks_[0].exchange(0), peaks_[1].exchange(0)}; }

private:
    using TimePoint = std::chrono::steady_clock::time_point;

    void run();
    unsigned openDevice();
    void produce(LiveMixer& mixer, const LiveMixer::PlaybackState& state, TimePoint stateTime);
    void fill(std::span<Stereo> samples);

    std::mutex mutex_;
    std::condition_variable wakeUp_;
    LiveMixer::PlaybackState state_;
    TimePoint stateTime_;
    std::vector<OneShot> oneShots_;
    bool isClosing_ = false;
    TimePoint closedAt_;

    /// A lock-free ring buffer. The thread writes to it, and the device's callback reads from it.
    std::array<Stereo, 16384> ring_ = {};
    std::atomic<std::size_t> written_ = 0;
    std::atomic<std::size_t> played_ = 0;
    std::array<std::atomic<float>, 2> peaks_ = {};
    /// Only the callback uses these: its last sample, and how far it has faded back in after an underrun.
    Stereo lastSample_ = {};
    float recovery_ = 0;
    std::thread thread_;
};

}  // namespace storm
