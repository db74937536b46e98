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
    const std::int64_t perLoop = std::llround(from.loop.seconds / Slice::seconds);
    const auto indexOf = [&](std::int64_t slice) {
        return perLoop == 0 ? slice : (slice % perLoop + perLoop) % perLoop;
    };
    const auto placeOf = [&](std::int64_t slice) {
        return perLoop == 0 ? slice * Slice::hop
                            : (slice - indexOf(slice)) / perLoop * loopSamples + indexOf(slice) * loopSamples / perLoop;
    };
    const auto timeOf = [&](std::int64_t slice) { return static_cast<double>(placeOf(slice)) / sampleRate; };

    const std::int64_t first = std::llround(from.time * sampleRate);
    const double hop = perLoop == 0 ? Slice::hop : static_cast<double>(loopSamples) / static_cast<double>(perLoop);
    // Far enough back for all that still rings.
    auto slice = static_cast<std::int64_t>(std::floor(static_cast<double>(first - Slice::length) / hop)) - 1;
    const auto simulation = std::make_unique<Simulation>(preset, from.at(timeOf(slice)));
    simulation->setView(view);
    const auto mixdown = std::make_unique<Mixdown>();
    for (; placeOf(slice) - Slice::hop < first + count; ++slice) {
        simulation->advanceTo(timeOf(slice));
        hearStorm(mixdown->begin(), {simulation->frame(), simulation->director(), indexOf(slice)}, 1);
        const std::span<const Stereo> done =
            mixdown->finish(Random(preset.seed, Purpose::Hiss, indexOf(slice)),
                            static_cast<std::size_t>(placeOf(slice + 1) - placeOf(slice)));
        const auto within = [&](std::int64_t sample) {
            return static_cast<std::size_t>(
                std::clamp<std::int64_t>(sample - placeOf(slice) + Slice::hop, 0, std::ssize(done)));
        };
        if (within(first + count) > within(first))
            take(done.subspan(within(first), within(first + count) - within(first)));
    }
}

}  // namespace storm
