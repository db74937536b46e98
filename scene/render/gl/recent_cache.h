#pragma once

#include <array>
#include <optional>

namespace storm {

/// What is dear to make, for the last two keys that were asked for, since a crossfade shows both in every frame.
template <class Key, class Made>
class RecentCache {
public:
    /// Unless it is at hand, `make` is given the older of the two to work over.
    void choose(const Key& key, auto make) {
        if (keys_[latest_] != key) latest_ = 1 - latest_;
        if (keys_[latest_] == key) return;
        keys_[latest_].reset();
        make(made_[latest_]);
        keys_[latest_] = key;
    }

    [[nodiscard]] const Made& latest() const { return made_[latest_]; }

private:
    std::array<std::optional<Key>, 2> keys_;
    std::array<Made, 2> made_;
    std::size_t latest_ = 0;
};

}  // namespace storm
