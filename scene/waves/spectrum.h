#pragma once

#include <cmath>
#include <span>
#include <vector>

#include "scene/waves/beaufort.h"
#include "scene/waves/wave.h"

namespace storm {

/// The terms that the dial makes at one setting. In a preset of format 1 they have no tail.
std::vector<Wave> spectrum(const Beaufort& dial, bool withTail = true);

/// Terms that stay as they are while the dial is keyed, and that reach up to the `widest` force, maturity and spread.
std::vector<Wave> termBank(const Beaufort& widest);
/// Divides the energy of one setting among them.
void tuneBank(std::span<Wave> bank, const Beaufort& widest, const Beaufort& dial);

/// The sharpness of the main terms.
double sharpnessOfForce(double force);

}  // namespace storm
