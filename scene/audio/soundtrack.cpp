#include "scene/audio/soundtrack.h"

#include <memory>

#include "scene/audio/mixdown.h"
#include "scene/audio/voices.h"
#include "scene/sim/simulation.h"

namespace storm {

void renderSound(const Preset& preset, const Clock& from, const std::optional<Camera>& view, std::int64_t count,
                 const std::function<void(std::span<const Stereo>)>& take) {
    // A loop holds a whole number of slices, which may then be a sample more or less than a hop apart.
    const std::int64_t loopSamples = std::llround(from.loop.seconds * sampleRate);
    const std::int64_t perLoop = std::llround(from.loop.seconds / AudioBlock::seconds);
    const auto indexOf = [&](std::int64_t block) {
        return perLoop == 0 ? block : (block % perLoop + perLoop) % perLoop;
    };
    const auto placeOf = [&](std::int64_t block) {
        return perLoop == 0 ? block * AudioBlock::hop
                            : (block - indexOf(block)) / perLoop * loopSamples + indexOf(block) * loopSamples / perLoop;
    };
    const auto timeOf = [&](std::int64_t block) { return static_cast<double>(placeOf(block)) / sampleRate; };

    const std::int64_t first = std::llround(from.time * sampleRate);
    const double hop = perLoop == 0 ? AudioBlock::hop : static_cast<double>(loopSamples) / static_cast<double>(perLoop);
    // Far enough back for all that still rings.
    auto block = static_cast<std::int64_t>(std::floor(static_cast<double>(first - AudioBlock::length) / hop)) - 1;
    const auto simulation = std::make_unique<Simulation>(preset, from.at(timeOf(block)));
    simulation->setView(view);
    const auto mixdown = std::make_unique<Mixdown>();
    for (; placeOf(block) - AudioBlock::hop < first + count; ++block) {
        simulation->advanceTo(timeOf(block));
        addAllVoices(mixdown->begin(), {simulation->frame(), simulation->evaluator(), indexOf(block)}, 1);
        const std::span<const Stereo> done =
            mixdown->finish(Random(preset.seed, Purpose::Hiss, indexOf(block)),
                            static_cast<std::size_t>(placeOf(block + 1) - placeOf(block)));
        const auto within = [&](std::int64_t sample) {
            return static_cast<std::size_t>(
                std::clamp<std::int64_t>(sample - placeOf(block) + AudioBlock::hop, 0, std::ssize(done)));
        };
        if (within(first + count) > within(first))
            take(done.subspan(within(first), within(first + count) - within(first)));
    }
}

}  // namespace storm
