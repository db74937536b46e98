#include "scene/preset/json/spelling.h"

#include <algorithm>

#include "scene/preset/json/json_text.h"

namespace storm {
namespace {

/// Whether at most `slips` insertions, deletions, substitutions or swaps turn one word into the other.
bool isWithin(std::string_view a, std::string_view b, std::size_t slips) {
    const auto shared = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
    a.remove_prefix(shared);
    b.remove_prefix(shared);
    if (a.empty() || b.empty()) return a.size() + b.size() <= slips;
    if (slips == 0) return false;
    const bool swapped = a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0];
    return isWithin(a.substr(1), b, slips - 1) || isWithin(a, b.substr(1), slips - 1) ||
           isWithin(a.substr(1), b.substr(1), slips - 1) || (swapped && isWithin(a.substr(2), b.substr(2), slips - 1));
}

}  // namespace

std::optional<std::string_view> nearMiss(std::string_view typed, std::span<const std::string_view> known) {
    const std::string folded = foldKey(typed);
    for (const std::size_t slips : {1U, 2U}) {
        for (const std::string_view word : known) {
            // Two slips turn any short word into another.
            if ((slips == 1 || word.size() > 5) && isWithin(folded, foldKey(word), slips)) return word;
        }
    }
    return std::nullopt;
}

}  // namespace storm
