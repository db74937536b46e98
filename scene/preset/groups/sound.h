#pragma once

#include <tuple>

#include "scene/base/field.h"

namespace storm {

/// The mix. Each is a factor for the amplitude.
struct Sound {
    double volume = 1;
    double sea = 1;
    double wind = 1;
    double rain = 1;
    double thunder = 1;
    double ship = 1;

    static constexpr auto fields() {
        constexpr Range gain = between(0, 2);
        return std::tuple{
            field(&Sound::volume, "volume", "Volume", gain, "All of the sound.").since(2),
            field(&Sound::sea, "sea", "Sea", gain, "The swell, breaking crests and splashes.").since(2),
            field(&Sound::wind, "wind", "Wind", gain, "Gusts, the rigging that sings, and canvas that flogs.").since(2),
            field(&Sound::rain, "rain", "Rain", gain, "Rain on water, deck and canvas.").since(2),
            field(&Sound::thunder, "thunder", "Thunder", gain, "The thunder of each strike.").since(2),
            field(&Sound::ship, "ship", "Ship", gain, "The ship's timbers, the crossbow and the creatures.").since(2),
        };
    }
    bool operator==(const Sound&) const = default;
};

}  // namespace storm
