#pragma once

#include "scene/base/clock.h"
#include "scene/preset/preset.h"

// A sea changes over time only by trading energy between terms that stay as they are. A term whose length or
// direction changed would slide over the water, and the faster the further it is from the ship.
namespace storm {

/// The terms of a sea whose dial is keyed. Those that follow the dial come from a bank that covers all of its keys.
class KeyedSea {
public:
    /// `dialled` is the preset with its dial somewhere along the keys. With `widest`, the spectrum changes too, and
    /// not only the direction.
    KeyedSea(const Preset& dialled, const std::optional<Beaufort>& widest);

    void write(std::vector<Wave>& waves, const Beaufort& dial) const;
    /// The same sea with one term for each of the preset's, though a sea that is turning is drawn with two.
    [[nodiscard]] std::vector<Wave> terms(const Beaufort& dial) const;

private:
    void tune(std::span<Wave> waves, const Beaufort& dial) const;
    [[nodiscard]] double turnTo(const Beaufort& dial) const;

    Preset dialled_;
    /// Its terms: those that the dial's direction turns, and the others.
    std::vector<Wave> turned_;
    std::vector<Wave> added_;
    std::optional<Beaufort> widest_;
    std::optional<std::array<Wave, dialTerms>> bank_;
    /// The height of the dial's own terms, whose amplitudes are rounded, as a multiple of the scale's.
    double heightScale_ = 1;
};

/// Terms as a key holds them. Only those that follow the dial keep their numbers, which is then how they are known.
std::vector<Wave> asKey(std::vector<Wave> waves);
/// The terms of the track of whole seas at a time.
void writeKeyedTerms(std::vector<Wave>& waves, const Track& track, double time);
/// Whether two lists of terms make the same water.
bool isSameSea(std::span<const Wave> one, std::span<const Wave> other);

/// A few terms whose crests all meet at the ship at one moment.
struct RogueWave {
    /// It grows and dies away within this many seconds of that moment.
    static constexpr double reach = 6.5;

    /// It comes from `from`, and stands well above the `sea` that it meets. In a `loop`, its terms close.
    RogueWave(double moment, double from, std::span<const Wave> sea, const Loop& loop);
    void addTo(std::vector<Wave>& waves, double secondsAfter) const;

    double time;
    std::array<Wave, 10> terms;
};

/// Lets the smallest terms die away until there is room for all in a preset.
void fitTerms(std::vector<Wave>& waves);

}  // namespace storm
