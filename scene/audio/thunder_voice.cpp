#include "scene/animation/cues.h"
#include "scene/audio/voices.h"

namespace storm {
namespace {

constexpr double longestRoll = 16;

/// Each stretch of the bolt sends a clap, which arrives by its own distance. Echoes from the clouds make the roll.
void hearStrike(AudioBlock& block, const Listener& listener, const Flash& flash) {
    constexpr int claps = 14;
    const double range = listener.distanceTo(flash.foot);
    const double age = listener.frame.clock.time - flash.struckAt - range / speedOfSound;
    if (age < 0 || age > longestRoll) return;

    const Random random(flash.shape, Purpose::Thunder);
    double body = 0;
    double crack = 0;
    for (int clap = 0; clap < claps; ++clap) {
        const double late = clap == 0 ? 0 : 8 * std::pow(random.unit(3 * clap), 2.2);
        const double strength = (clap == 0 ? 0.9 : random.between(3 * clap + 1, 0.25, 1.0)) / (1 + 0.45 * late);
        body += std::pow(
            strength * envelope(age - late, 0.03 + 0.07 * late, 0.35 + 0.3 * late + 0.5 * random.unit(3 * clap + 2)),
            2);
        crack += std::pow(strength * envelope(age - late, 0.01, 0.14) / (1 + 3 * late), 2);
    }
    const double level = (listener.isSoftened ? 0.07 : 0.24) * listener.nearness(flash.foot, 900) *
                         glm::smoothstep(longestRoll, loudThunderSeconds, age);
    // Air takes the treble from what is far, and from echoes most.
    const double top = 170 + 900 / (1 + range / 700 + 0.5 * age);
    const double tearing = 0.35 + 1.3 * std::pow(Random(flash.shape, Purpose::Thunder, listener.index + 1).unit(0), 2);
    const Pan pan = listener.panOf(flash.foot, 0.15 * range * (1 + age));
    block.noise({28, 0.8 * top, 2}, level * std::sqrt(body) * (0.6 + 0.4 * tearing), {pan.side, 0.87});
    if (!listener.isSoftened)
        block.noise({300, 5 * top * listener.nearness(flash.foot, 700)}, 0.3 * level * std::sqrt(crack) * tearing, pan);
}

}  // namespace

void addThunder(AudioBlock& block, const Listener& listener) {
    // Back through the strikes, as far as the furthest could still be heard.
    constexpr double stride = 20;
    const Clock& clock = listener.frame.clock;
    const double earliest = clock.time - longestRoll - (Cue::distances.max + 2000) / speedOfSound;
    for (double time = clock.time; time > earliest;) {
        const Flash flash = flashAt(listener.evaluator, clock.at(time));
        if (flash.struckAt > time - stride) hearStrike(block, listener, flash);
        time = std::max(flash.struckAt - 1e-4, time - stride);
    }
}

}  // namespace storm
