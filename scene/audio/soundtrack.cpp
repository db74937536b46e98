#include "scene/audio/soundtrack.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "scene/audio/mixdown.h"
#include "scene/audio/voices.h"
#include "scene/base/random.h"
#include "scene/base/rounding.h"
#include "scene/sim/simulation.h"

namespace storm {

void renderSound(const Preset& preset, const Clock& from, const std::optional<Camera>& view, std::int64_t count,
                 const std::function<void(std::span<const Stereo>)>& consume) {
    // A loop holds a whole number of blocks, so their spacing may differ a little from a hop.
    const std::int64_t loopSamples = std::llround(from.loop.seconds * sampleRate);
    const std::int64_t blocksPerLoop = std::llround(from.loop.seconds / AudioBlock::seconds);
    const auto indexOf = [&](std::int64_t block) {
        return blocksPerLoop == 0 ? block : floorMod(block, blocksPerLoop);
    };
    const auto startOf = [&](std::int64_t block) {
        return blocksPerLoop == 0 ? block * AudioBlock::hop
                                  : (block - indexOf(block)) / blocksPerLoop * loopSamples +
                                        indexOf(block) * loopSamples / blocksPerLoop;
    };
    const auto timeOf = [&](std::int64_t block) { return static_cast<double>(startOf(block)) / sampleRate; };

    const std::int64_t first = std::llround(from.time * sampleRate);
    const double hop =
        blocksPerLoop == 0 ? AudioBlock::hop : static_cast<double>(loopSamples) / static_cast<double>(blocksPerLoop);
    // Start early enough to include every block that overlaps the first sample.
    auto block = static_cast<std::int64_t>(std::floor(static_cast<double>(first - AudioBlock::length) / hop)) - 1;
    const auto simulation = std::make_unique<Simulation>(preset, from.at(timeOf(block)));
    simulation->setView(view);
    const auto mixdown = std::make_unique<Mixdown>();
    for (; startOf(block) - AudioBlock::hop < first + count; ++block) {
        simulation->advanceTo(timeOf(block));
        addAllVoices(mixdown->begin(), {simulation->frame(), simulation->evaluator(), indexOf(block)}, 1);
        const std::span<const Stereo> done =
            mixdown->finish(Random(preset.seed, Purpose::Hiss, indexOf(block)),
                            static_cast<std::size_t>(startOf(block + 1) - startOf(block)));
        const auto offsetOf = [&](std::int64_t sample) {
            return static_cast<std::size_t>(
                std::clamp<std::int64_t>(sample - startOf(block) + AudioBlock::hop, 0, std::ssize(done)));
        };
        if (offsetOf(first + count) > offsetOf(first))
            consume(done.subspan(offsetOf(first), offsetOf(first + count) - offsetOf(first)));
    }
}

}  // namespace storm
