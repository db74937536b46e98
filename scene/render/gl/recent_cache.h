#pragma once

#include <array>
#include <cstddef>
#include <optional>

namespace storm {

/// Keeps an expensive value for each of the last two keys, since a crossfade shows two presets in every frame.
template <class Key, class Value>
class RecentCache {
public:
    /// Returns the value for this key. If there is none, `rebuild(Value&)` overwrites the older of the two.
    const Value& get(const Key& key, auto rebuild) {
        if (keys_[latest_] != key) latest_ = 1 - latest_;
        if (keys_[latest_] != key) {
            // If `rebuild` throws, the half-built value must not be found again.
            keys_[latest_].reset();
            rebuild(values_[latest_]);
            keys_[latest_] = key;
        }
        return values_[latest_];
    }

private:
    std::array<std::optional<Key>, 2> keys_;
    std::array<Value, 2> values_;
    std::size_t latest_ = 0;
};

}  // namespace storm
