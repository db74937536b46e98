#pragma once

#include <cmath>
#include <cstdint>

#include "scene/base/constants.h"

namespace storm {

/// One of the equal intervals into which time is cut for a kind of event.
struct Slot {
    double start = 0;
    double length = 0;
    /// What to hash for this slot. In a loop it comes round again.
    std::int64_t index = 0;
};

/// A range of the scene's time that repeats exactly.
struct Loop {
    /// Its period, or 0 for a scene that never repeats.
    double seconds = 0;
    /// Here the scene is as it would be without the loop, and the loop's keys and cues begin.
    double start = 0;
    /// A rendered loop holds whole frames. The keys and cues of this many seconds are then fitted into its period.
    double keyedSeconds = seconds;

    explicit operator bool() const { return seconds > 0; }
    /// The time in the first lap that shows the same as `time`.
    [[nodiscard]] double wrapped(double time) const {
        return seconds > 0 ? time - seconds * std::floor((time - start) / seconds) : time;
    }
    bool operator==(const Loop&) const = default;
};

/// Gives every moving thing its phase. Phases are wrapped in double, so they are as exact as floats after a year
/// as after a second. In a loop, each rate snaps to a whole number of turns.
struct Clock {
    static constexpr double maxTime = 1e9;

    double time = 0;
    Loop loop = {};

    [[nodiscard]] Clock at(double otherTime) const { return {otherTime, loop}; }

    /// The nearest rate, in turns a second, that closes the loop. What moves never stops.
    [[nodiscard]] double snapped(double rate) const {
        if (!loop || rate == 0) return rate;
        return std::copysign(std::fmax(std::round(std::abs(rate) * loop.seconds), 1.0), rate) / loop.seconds;
    }

    /// Like `snapped`, for things that had better stand still than hurry.
    [[nodiscard]] double snappedOrStill(double rate) const {
        return loop ? std::round(rate * loop.seconds) / loop.seconds : rate;
    }

    /// The part of a turn, from 0 up to 1, reached at `rate` turns a second from `start` turns.
    [[nodiscard]] double turns(double rate, double start = 0) const {
        const double total = travel(rate, snapped(rate)) + (start - std::floor(start));
        return total - std::floor(total);
    }

    /// How many degrees a camera has circled since time 0, at this many a second.
    [[nodiscard]] double circling(double rate) const { return travel(rate, 360 * snappedOrStill(rate / 360)); }

    /// How far something has come at `rate` until the loop's start, and at `inLoop` since.
    [[nodiscard]] double travel(double rate, double inLoop) const {
        return loop ? rate * loop.start + inLoop * (time - loop.start) : rate * time;
    }

    /// The angle, from 0 up to 2π, reached at `omega` radians a second from `phase`.
    [[nodiscard]] double angle(double omega, double phase = 0) const { return tau * turns(omega / tau, phase / tau); }

    /// The slot of about `length` seconds that holds the present, or the one `ahead` of it.
    [[nodiscard]] Slot slot(double length, int ahead = 0) const {
        const double fitted = !loop ? length : 1 / snapped(1 / length);
        const double number = std::floor(time / fitted) + ahead;
        const double perLoop = std::round(loop.seconds / fitted);
        const double index = !loop ? number : number - perLoop * std::floor(number / perLoop);
        return {number * fitted, fitted, static_cast<std::int64_t>(index)};
    }
};

}  // namespace storm
