#pragma once

#include <bitset>

#include "scene/waves/wave_shape.h"

namespace storm {

/// Which parts of a preset follow the Beaufort dial. Each term also has a flag of its own. See dial.h for the rule.
struct Following {
    /// The values that were set by hand, by their place in `followers()`.
    std::bitset<16> setByHand;
    Together together = {};
    /// The dial's terms, by their number, that are absent though nobody removed them. Its next turn adds them.
    std::bitset<dialTerms + 1> missing;
    /// For a sea made wholly by hand: the height on the Beaufort scale that it now stands for, or 0 if none yet.
    double scaledTo = 0;
    /// In format 2, keys that passed the preset's own force left its values as they were there. A keyed sea from
    /// such a file keeps doing so, until the dial is turned.
    bool isKeyedAsFormat2 = false;

    bool operator==(const Following&) const = default;
};

}  // namespace storm
