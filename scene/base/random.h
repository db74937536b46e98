#pragma once

#include <cstdint>

namespace storm {

enum class Purpose {
    Waves,
    Strike,
    BoltShape,
    Shark,
    Leap,
    Splash,
    Spark,
    Weather,
    Texture,
    Spindrift,
    Fingers,
    Hiss,
    Raindrop,
    Bubble,
    Thunder,
    Creak,
    Breaker,
    Whitecap,
    Churn,
    Wash,
    Drain,
    Swing,
    CreatureWash
};

/// Randomness as a hash of (seed, purpose, index). Without a stream, no result depends on what was asked before.
class Random {
public:
    constexpr Random(std::uint64_t seed, Purpose purpose, std::int64_t index = 0)
        : key_(mix(mix(mix(seed) + static_cast<std::uint64_t>(purpose)) + static_cast<std::uint64_t>(index))) {}

    [[nodiscard]] constexpr std::uint32_t bits(int draw) const {
        return static_cast<std::uint32_t>(mix(key_ + static_cast<std::uint64_t>(draw)) >> 32U);
    }
    /// From 0 up to 1.
    [[nodiscard]] constexpr double unit(int draw) const { return bits(draw) / 4294967296.0; }
    template <class Real>
    [[nodiscard]] constexpr Real between(int draw, Real low, Real high) const {
        return low + (high - low) * static_cast<Real>(unit(draw));
    }

private:
    /// SplitMix64's finaliser.
    static constexpr std::uint64_t mix(std::uint64_t x) {
        x += 0x9e3779b97f4a7c15U;
        x = (x ^ (x >> 30U)) * 0xbf58476d1ce4e5b9U;
        x = (x ^ (x >> 27U)) * 0x94d049bb133111ebU;
        return x ^ (x >> 31U);
    }

    std::uint64_t key_;
};

}  // namespace storm
