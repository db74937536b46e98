#include <algorithm>
#include <cmath>
#include <glm/glm.hpp>

#include "scene/animation/cues.h"
#include "scene/audio/audio_block.h"
#include "scene/audio/voices.h"
#include "scene/base/clock.h"
#include "scene/base/random.h"

namespace storm {
namespace {

constexpr double maxThunderSeconds = 16;

/// Thunder is a sum of claps, each delayed as if it came from a different part of the bolt or echoed from the clouds.
void addStrike(AudioBlock& block, const Listener& listener, const Flash& flash) {
    constexpr int claps = 14;
    const double range = listener.distanceTo(flash.foot);
    const double age = listener.frame.clock.time - flash.struckAt - range / speedOfSound;
    if (age < 0 || age > maxThunderSeconds) return;

    const Random random(flash.seed, Purpose::Thunder);
    double rumble = 0;
    double crack = 0;
    for (int clap = 0; clap < claps; ++clap) {
        const double delay = clap == 0 ? 0 : 8 * std::pow(random.unit(3 * clap), 2.2);
        const double strength = (clap == 0 ? 0.9 : random.between(3 * clap + 1, 0.25, 1.0)) / (1 + 0.45 * delay);
        rumble += std::pow(
            strength * envelope(age - delay, 0.03 + 0.07 * delay, 0.35 + 0.3 * delay + 0.5 * random.unit(3 * clap + 2)),
            2);
        crack += std::pow(strength * envelope(age - delay, 0.01, 0.14) / (1 + 3 * delay), 2);
    }
    const double level = (listener.isSoftened ? 0.07 : 0.24) * listener.attenuation(flash.foot, 900) *
                         glm::smoothstep(maxThunderSeconds, loudThunderSeconds, age);
    // Air absorbs high frequencies, so distant thunder and late echoes are duller.
    const double cutoff = 170 + 900 / (1 + range / 700 + 0.5 * age);
    const double roughness = 0.35 + 1.3 * std::pow(Random(flash.seed, Purpose::Thunder, listener.index + 1).unit(0), 2);
    const Pan pan = listener.panOf(flash.foot, 0.15 * range * (1 + age));
    block.addNoise({28, 0.8 * cutoff, 2}, level * std::sqrt(rumble) * (0.6 + 0.4 * roughness), {pan.side, 0.87});
    if (!listener.isSoftened)
        block.addNoise({300, 5 * cutoff * listener.attenuation(flash.foot, 700)},
                       0.3 * level * std::sqrt(crack) * roughness, pan);
}

}  // namespace

void addThunder(AudioBlock& block, const Listener& listener) {
    // Step back through the strikes, to the oldest that could still be heard.
    constexpr double stride = 20;
    const Clock& clock = listener.frame.clock;
    const double earliest = clock.time - maxThunderSeconds - (Cue::distances.max + 2000) / speedOfSound;
    for (double time = clock.time; time > earliest;) {
        const Flash flash = flashAt(listener.evaluator, clock.at(time));
        if (flash.struckAt > time - stride) addStrike(block, listener, flash);
        time = std::max(flash.struckAt - 1e-4, time - stride);
    }
}

}  // namespace storm
