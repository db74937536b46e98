// The formulas and their numbers are tuned by eye.
#include "scene/render/sky/cloud_shape.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

#include "scene/assets/textures/textures.h"
#include "scene/base/constants.h"
#include "scene/base/rounding.h"
#include "scene/render/uniforms.h"
#include "scene/sim/phases.h"

namespace storm {
namespace {

constexpr std::size_t noiseSide = billowSide;

/// The two texels of the noise between which a texture coordinate lies.
struct NoiseTap {
    std::size_t first;
    std::size_t second;
    float blend;
};

NoiseTap noiseTapAt(float coordinate) {
    // Shifted by one tile to be positive, so that truncation rounds down.
    const float texel = (coordinate + 1) * noiseSide - 0.5F;
    const auto first = static_cast<std::size_t>(texel);
    return {first % noiseSide, (first + 1) % noiseSide, texel - static_cast<float>(first)};
}

struct Octave {
    /// A whole number, so that the volume tiles.
    float repeats;
    /// Keeps the octaves from lining up.
    float offset;
    /// 1 gives round heaps, and 0 gives columns.
    float verticalScale;
    float weight;
};

/// Adds trilinearly filtered noise to a square layer. It filters one axis after the other, which repeats no work.
void addOctave(std::span<float> layer, std::size_t side, float heightInTiles, const Octave& octave,
               std::span<const glm::u8vec4> billows) {
    std::vector<NoiseTap> taps(side);
    for (std::size_t i = 0; i < side; ++i)
        taps[i] =
            noiseTapAt((static_cast<float>(i) + 0.5F) / static_cast<float>(side) * octave.repeats + octave.offset);
    const NoiseTap up = noiseTapAt(heightInTiles * octave.verticalScale * octave.repeats + octave.offset);

    std::vector<float> rows(noiseSide * side);
    for (std::size_t y = 0; y < noiseSide; ++y) {
        const auto below = billows.subspan((up.first * noiseSide + y) * noiseSide);
        const auto above = billows.subspan((up.second * noiseSide + y) * noiseSide);
        std::array<float, noiseSide> noise = {};
        for (std::size_t x = 0; x < noiseSide; ++x)
            noise[x] = octave.weight * (glm::mix<float>(below[x].r, above[x].r, up.blend) / 255 - 0.5F);
        for (std::size_t x = 0; x < side; ++x)
            rows[y * side + x] = glm::mix(noise[taps[x].first], noise[taps[x].second], taps[x].blend);
    }
    for (std::size_t y = 0; y < side; ++y) {
        const NoiseTap tap = taps[y];
        for (std::size_t x = 0; x < side; ++x)
            layer[y * side + x] += glm::mix(rows[tap.first * side + x], rows[tap.second * side + x], tap.blend);
    }
}

/// Storms gather in long fronts, with clearer sky between them. `diagonal` is u + v, and `bend` is noise.
float stormFronts(float kind, float diagonal, float bend) {
    constexpr float amplitude = 0.08F;
    constexpr float bendRadians = 3;
    return amplitude * kind * kind * std::sin(static_cast<float>(tau) * diagonal + bendRadians * bend);
}

/// The separate clouds, large and small.
std::array<Octave, 2> cloudBodies(float kind) {
    return {Octave{.repeats = 3, .offset = 0.3F, .verticalScale = std::lerp(0.3F, 1.3F, kind), .weight = 0.85F},
            Octave{.repeats = 7,
                   .offset = 0.7F,
                   .verticalScale = std::lerp(0.4F, 1.0F, kind),
                   .weight = std::lerp(0.3F, 0.65F, kind)}};
}

/// The mass that is added everywhere. It is steeper at both ends, so that 0 leaves no cloud and 1 leaves no gap.
float coverageBias(float cover) {
    constexpr float clearMass = -0.3F;
    constexpr float overcastMass = 0.05F;
    constexpr float clearingRate = 5;
    constexpr float closingMass = 0.3F;
    constexpr float closingStart = 0.8F;
    constexpr float closingEnd = 1.05F;
    const float clearing = std::max(1 - clearingRate * cover, 0.0F);
    const float closing = closingMass * glm::smoothstep(closingStart, closingEnd, cover);
    return std::lerp(clearMass, overcastMass, cover) - clearing * clearing + closing;
}

/// The mass that is removed near the base. Fair-weather cloud has a flat base, and that of a storm hangs in lumps.
/// `level` runs from 0 at the base of the slab to 1 at its top.
float baseFalloff(float kind, float level) {
    constexpr float mass = 0.62F;
    constexpr float fairEndLevel = 0.16F;
    constexpr float stormEndLevel = 0.3F;
    const float nearness = std::max(1 - level / std::lerp(fairEndLevel, stormEndLevel, kind), 0.0F);
    return mass * nearness * nearness;
}

/// The mass that is removed toward the top. Fair-weather clouds also taper, so that a narrow cloud is a low one.
float topFalloff(float kind, float level) {
    constexpr float mass = 0.7F;
    constexpr float taperRate = 0.55F;
    constexpr float taperZeroLevel = 0.26F;
    constexpr float taperEndLevel = 0.6F;
    const float taper = taperRate * (1 - kind) * (std::min(level, taperEndLevel) - taperZeroLevel);
    return mass * (level * level * level + taper);
}

}  // namespace

void CloudShape::reset(const Settings& settings, std::span<const glm::u8vec4> billows) {
    settings_ = settings;
    billows_ = billows;
    const auto side = static_cast<std::size_t>(settings.size.x);
    masses_.resize(side * side * static_cast<std::size_t>(settings.size.z));

    // The largest scale makes some regions cloudier than others.
    constexpr float weatherWeight = 0.45F;
    weather_.assign(side * side, 0);
    addOctave(weather_, side, 0, {.repeats = 1, .offset = 0, .verticalScale = 0, .weight = 1}, billows);
    const float bias = coverageBias(settings.cover);
    for (std::size_t y = 0; y < side; ++y) {
        for (std::size_t x = 0; x < side; ++x) {
            const float noise = weather_[y * side + x];
            const float diagonal = static_cast<float>(x + y + 1) / static_cast<float>(side);
            weather_[y * side + x] = bias + weatherWeight * noise + stormFronts(settings.kind, diagonal, noise);
        }
    }
}

void CloudShape::fillLayer(int layer) {
    const auto masses = std::span(masses_).subspan(static_cast<std::size_t>(layer) * weather_.size(), weather_.size());
    const float level = (static_cast<float>(layer) + 0.5F) / static_cast<float>(size().z);
    const float heightInTiles = level * thickness() / static_cast<float>(cloudTile);
    std::ranges::copy(weather_, masses.begin());
    for (const Octave& octave : cloudBodies(settings_.kind))
        addOctave(masses, static_cast<std::size_t>(size().x), heightInTiles, octave, billows_);
    const float falloff = baseFalloff(settings_.kind, level) + topFalloff(settings_.kind, level);
    const float maxStoredMass = cloud_mass::MIN_STORED_MASS + cloud_mass::STORED_MASS_RANGE;
    for (float& mass : masses) mass = glm::clamp(mass - falloff, cloud_mass::MIN_STORED_MASS, maxStoredMass);
}

std::span<const float> CloudShape::row(int y, int layer) const {
    const int side = size().x;
    const int first = (std::clamp(layer, 0, size().z - 1) * side + floorMod(y, side)) * side;
    return std::span(masses_).subspan(static_cast<std::size_t>(first), static_cast<std::size_t>(side));
}

float CloudShape::thickness() const { return static_cast<float>(cloudDepthOf(settings_.kind)); }

}  // namespace storm
