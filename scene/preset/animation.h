#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "scene/preset/value.h"

namespace storm {

/// How a value gets from a key to the next.
enum class Ease { Smooth, Linear, Hold };
inline constexpr std::array<std::string_view, 3> easeNames = {"smooth", "linear", "hold"};

struct Key {
    double time = 0;
    Value value;
    Ease ease = Ease::Smooth;
    /// From 0 to 1: how much sooner the way from the key before is covered, so that its end is slow.
    double slowArrival = 0;
    bool operator==(const Key&) const = default;
};

/// The keys of one parameter, in order of time. It has at least one.
struct Track {
    std::string path;
    std::vector<Key> keys;
    [[nodiscard]] bool isConstant() const {
        return std::ranges::all_of(keys, [&](const Key& key) { return key.value == keys.front().value; });
    }

    bool operator==(const Track&) const = default;
};

/// The one track that is not a declared parameter's.
inline constexpr std::string_view termsPath = "waves";

/// Something that is made to happen.
struct Cue {
    enum class Kind { Lightning, Shark, Serpent, Wave };
    static constexpr std::array<std::string_view, 4> names = {"lightning", "shark", "serpent", "wave"};
    static constexpr Range distances = metres(0, 20000);

    double time = 0;
    Kind event = Kind::Lightning;
    /// From the ship. Without them, it happens where the camera looks.
    std::optional<double> bearing;
    std::optional<double> distance;
    bool operator==(const Cue&) const = default;
};

struct Animation {
    static constexpr std::size_t maxKeysAndCues = 10000;
    static constexpr Range times = between(0, 1e9, "s");

    /// The in point, and the length after it or 0. See `playRange`.
    double start = 0;
    double length = 0;
    std::vector<Track> tracks;
    /// In order of time.
    std::vector<Cue> cues;

    [[nodiscard]] const Track* find(std::string_view path) const {
        const auto found = std::ranges::find(tracks, path, &Track::path);
        return found == tracks.end() ? nullptr : &*found;
    }
    void removeTrack(std::string_view path) {
        std::erase_if(tracks, [&](const Track& track) { return track.path == path; });
    }
    /// Whether the path of any track begins so.
    [[nodiscard]] bool keysAny(std::string_view prefix) const {
        return std::ranges::any_of(tracks, [&](const Track& track) { return track.path.starts_with(prefix); });
    }
    /// Keys and cues.
    [[nodiscard]] std::size_t keyAndCueCount() const {
        std::size_t count = cues.size();
        for (const Track& track : tracks) count += track.keys.size();
        return count;
    }

    bool operator==(const Animation&) const = default;
};

}  // namespace storm
