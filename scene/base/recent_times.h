#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <limits>

namespace storm {

/// The last `Count` times at which something happened, in seconds. It serves to limit how often that is.
template <std::size_t Count>
class RecentTimes {
public:
    RecentTimes() { times_.fill(-std::numeric_limits<double>::infinity()); }

    void add(double time) {
        std::shift_left(times_.begin(), times_.end(), 1);
        times_.back() = time;
    }
    [[nodiscard]] double latest() const { return times_.back(); }
    /// Whether it has happened `Count` times in the second up to `now`.
    [[nodiscard]] bool isFullAt(double now) const { return now - times_.front() <= 1; }

private:
    std::array<double, Count> times_ = {};
};

}  // namespace storm
