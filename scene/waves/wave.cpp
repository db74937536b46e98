#include "scene/waves/wave.h"

#include <cmath>

namespace storm {

double significantHeight(std::span<const Wave> waves) {
    double variance = 0;
    for (const Wave& wave : waves) {
        if (wave.enabled) variance += waveVariance(wave.amplitude, wave.sharpness);
    }
    return 4 * std::sqrt(variance);
}

}  // namespace storm
