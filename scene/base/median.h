#pragma once

#include <algorithm>
#include <vector>

namespace storm {

/// Of an even number of values, the higher of the middle two. There must be at least one.
template <class Value>
Value medianOf(std::vector<Value> values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

}  // namespace storm
