#pragma once

#include <bitset>

#include "scene/params/sea_groups.h"

namespace storm {

/// What the Together controls have done to the whole sea. The dial applies it to every term that it writes.
struct Together {
    /// Factors.
    double height = 1;
    double length = 1;
    double period = 1;
    /// Added, in degrees.
    double turn = 0;
    /// Added.
    double sharpness = 0;

    /// The term after these changes, with every number within its declared range.
    [[nodiscard]] Wave of(Wave wave) const;

    bool operator==(const Together&) const = default;
};

/// Which parts of a preset follow the Beaufort dial. Each term also has a flag of its own. See dial.h for the rule.
struct Following {
    /// The values that were set by hand, by their place in `followers()`.
    std::bitset<16> setByHand = {};
    Together together = {};
    /// The dial's terms, by their number, that are absent though nobody removed them. Its next turn adds them.
    std::bitset<dialTerms + 1> missing = {};
    /// For a sea made wholly by hand: the height on the Beaufort scale that it now stands for, or 0 if none yet.
    double scaledTo = 0;
    /// In format 2, keys that passed the preset's own force left its values as they were there. A keyed sea from
    /// such a file keeps doing so, until the dial is turned.
    bool isKeyedAsFormat2 = false;

    bool operator==(const Following&) const = default;
};

}  // namespace storm
