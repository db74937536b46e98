#pragma once

#include <cmath>
#include <cstdint>

#include "scene/params/constants.h"

namespace storm {

/// One of the equal stretches into which time is cut for a kind of event.
struct Slot {
    double start = 0;
    double length = 0;
    /// What to hash for this slot. In a loop it comes round again.
    std::int64_t index = 0;
};

/// Gives every moving thing its phase. Phases are wrapped in double, so they are as exact as floats after a year
/// as after a second. In a loop, each rate snaps to a whole number of turns.
struct Clock {
    static constexpr double maxTime = 1e9;

    double time = 0;
    /// The length of the loop in seconds, or 0 for a scene that never repeats.
    double loop = 0;

    [[nodiscard]] Clock at(double otherTime) const { return {otherTime, loop}; }

    /// The nearest rate, in turns a second, that closes the loop. What moves never stops.
    [[nodiscard]] double snapped(double rate) const {
        if (loop == 0 || rate == 0) return rate;
        return std::copysign(std::fmax(std::round(std::abs(rate) * loop), 1.0), rate) / loop;
    }

    /// Like `snapped`, for things that had better stand still than hurry.
    [[nodiscard]] double snappedOrStill(double rate) const { return loop == 0 ? rate : std::round(rate * loop) / loop; }

    /// The part of a turn, from 0 up to 1, reached at `rate` turns a second from `start` turns.
    [[nodiscard]] double turns(double rate, double start = 0) const {
        const double total = snapped(rate) * time + (start - std::floor(start));
        return total - std::floor(total);
    }

    /// The angle, from 0 up to 2π, reached at `omega` radians a second from `phase`.
    [[nodiscard]] double angle(double omega, double phase = 0) const { return tau * turns(omega / tau, phase / tau); }

    /// The slot of about `length` seconds that holds the present, or the one `ahead` of it.
    [[nodiscard]] Slot slot(double length, int ahead = 0) const {
        const double fitted = loop == 0 ? length : 1 / snapped(1 / length);
        const double number = std::floor(time / fitted) + ahead;
        const double perLoop = std::round(loop / fitted);
        const double index = loop == 0 ? number : number - perLoop * std::floor(number / perLoop);
        return {number * fitted, fitted, static_cast<std::int64_t>(index)};
    }
};

}  // namespace storm
