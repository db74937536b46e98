#include "scene/audio/speaker.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <memory>
#include <span>

#include "scene/audio/audio_block.h"

namespace storm {
namespace {

constexpr int deviceSamples = 2048;
constexpr std::size_t bufferedSamples = sampleRate / 8;

}  // namespace

Speaker::Speaker()
    : thread_([this] {
          run();
          // SDL frees its thread-local storage by itself only on threads that it started.
          SDL_TLSCleanup();
      }) {}

Speaker::~Speaker() {
    std::unique_lock lock(mutex_);
    isClosing_ = true;
    closedAt_ = std::chrono::steady_clock::now();
    lock.unlock();
    wakeUp_.notify_one();
    thread_.join();
}

void Speaker::follow(const LiveMixer::PlaybackState& state) {
    const std::scoped_lock lock(mutex_);
    state_ = state;
    stateTime_ = std::chrono::steady_clock::now();
    if (state.isAudible) wakeUp_.notify_one();
}

void Speaker::playOneShot(const OneShot& oneShot) {
    const std::scoped_lock lock(mutex_);
    if (state_.isAudible && oneShots_.size() < 16) oneShots_.push_back(oneShot);
}

unsigned Speaker::openDevice() {
    const SDL_AudioSpec wanted = {
        .freq = sampleRate,
        .format = AUDIO_F32SYS,
        .channels = 2,
        .samples = deviceSamples,
        .callback =
            [](void* speaker, Uint8* bytes, int count) {
                static_cast<Speaker*>(speaker)->fill(
                    {reinterpret_cast<Stereo*>(bytes), static_cast<std::size_t>(count) / sizeof(Stereo)});
            },
        .userdata = this};
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint("SDL_AUDIO_DEVICE_APP_NAME", "Stormahead");
    const bool hasDriver = SDL_WasInit(SDL_INIT_AUDIO) != 0 || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    return hasDriver && SDL_GetNumAudioDevices(0) != 0 ? SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0) : 0;
}

void Speaker::run() {
    const auto mixer = std::make_unique<LiveMixer>();
    SDL_AudioDeviceID device = 0;
    std::unique_lock lock(mutex_);
    for (;; wakeUp_.wait_for(lock, std::chrono::milliseconds(5))) {
        if (mixer->isSilent() && (!state_.isAudible || isClosing_)) {
            if (device != 0) SDL_PauseAudioDevice(device, 1);
            wakeUp_.wait(lock, [this] { return state_.isAudible || isClosing_; });
            if (isClosing_) break;
        }
        LiveMixer::PlaybackState state = state_;
        state.isAudible = state.isAudible && !isClosing_;
        const TimePoint stateTime = stateTime_;
        for (const OneShot& oneShot : oneShots_) mixer->playOneShot(oneShot);
        oneShots_.clear();
        lock.unlock();

        // A device that has been unplugged is stopped.
        if (device == 0 || SDL_GetAudioDeviceStatus(device) == SDL_AUDIO_STOPPED) {
            SDL_CloseAudioDevice(device);
            device = openDevice();
            if (device == 0) {
                lock.lock();
                // Without a driver, trying again would only repeat the error. With one, a device may still be plugged
                // in.
                if (SDL_WasInit(SDL_INIT_AUDIO) == 0 ||
                    wakeUp_.wait_for(lock, std::chrono::seconds(3), [this] { return isClosing_; }))
                    return;
                continue;
            }
        }
        produce(*mixer, state, stateTime);
        SDL_PauseAudioDevice(device, 0);
        lock.lock();
        if (isClosing_ && std::chrono::steady_clock::now() - closedAt_ > std::chrono::milliseconds(500)) break;
    }
    SDL_CloseAudioDevice(device);
}

void Speaker::produce(LiveMixer& mixer, const LiveMixer::PlaybackState& state, TimePoint stateTime) {
    for (std::size_t written = written_; written - played_ < bufferedSamples; written_ = written) {
        const double queuedSeconds =
            static_cast<double>(written - played_ + deviceSamples + AudioBlock::hop) / sampleRate;
        const double stateAge = std::chrono::duration<double>(std::chrono::steady_clock::now() - stateTime).count();
        for (const Stereo sample : mixer.mix(state, stateAge + queuedSeconds)) {
            ring_[written % ring_.size()] = sample;
            ++written;
            for (const int channel : {0, 1}) {
                std::atomic<float>& peak = peaks_[static_cast<std::size_t>(channel)];
                if (std::abs(sample[channel]) > peak) peak = std::abs(sample[channel]);
            }
        }
    }
}

void Speaker::fill(std::span<Stereo> samples) {
    const std::size_t written = written_;
    std::size_t played = played_;
    // After a buffer underrun the sound fades out and back in, so that it does not click.
    for (Stereo& sample : samples) {
        Stereo next(0);
        if (played < written) {
            recovery_ = std::min(recovery_ + 0.004F, 1.0F);
            next = ring_[played % ring_.size()];
            ++played;
        } else {
            recovery_ = 0;
        }
        lastSample_ = mix(0.99F * lastSample_, next, recovery_);
        sample = lastSample_;
    }
    played_ = played;
}

}  // namespace storm
