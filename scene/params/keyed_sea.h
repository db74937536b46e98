#pragma once

#include "scene/params/preset.h"

// A sea changes over time only by trading energy between terms that stay as they are. A term whose length or
// direction changed would slide over the water, and the faster the further it is from the ship.
namespace storm {

/// The terms of a sea whose dial is keyed.
class KeyedSea {
public:
    /// `dialled` is the preset with its dial somewhere along the keys. With `widest`, the spectrum changes too, and
    /// not only the direction.
    KeyedSea(const Preset& dialled, const std::optional<Beaufort>& widest);
    void write(std::vector<Wave>& waves, const Beaufort& dial) const;

private:
    /// Those that the dial moves, and those that were added to them by hand.
    std::vector<Wave> moved_;
    std::vector<Wave> added_;
    Beaufort dial_;
    std::optional<Beaufort> widest_;
    bool usesBank_ = false;
    /// The height of the moved terms, and that as a multiple of the scale's.
    double height_ = 0;
    double heightScale_ = 1;
};

/// The terms of the track of whole seas at a time.
void writeKeyedTerms(std::vector<Wave>& waves, const Track& track, double time);

/// A few terms whose crests all meet at the ship at one moment.
struct RogueWave {
    /// It grows and dies away within this many seconds of that moment.
    static constexpr double reach = 6.5;

    /// It comes from `from`, and stands well above the `sea` that it meets. In a `loop`, its terms close.
    RogueWave(double moment, double from, std::span<const Wave> sea, double loop);
    void addTo(std::vector<Wave>& waves, double secondsAfter) const;

    double time;
    std::array<Wave, 10> terms;
};

/// Lets the smallest terms die away until there is room for all in a preset.
void fitTerms(std::vector<Wave>& waves);

}  // namespace storm
