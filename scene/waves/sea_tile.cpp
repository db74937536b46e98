#include "scene/waves/sea_tile.h"

#include <complex>
#include <glm/glm.hpp>
#include <map>
#include <stdexcept>

#include "scene/base/constants.h"
#include "scene/base/number_text.h"
#include "scene/base/rounding.h"

namespace storm {
namespace {

struct Misfit {
    /// How far wave vectors move, as fractions of their lengths: on the mean by energy, and at the most.
    double mean = 0;
    double most = 0;
    /// The change of the significant height, as a fraction. Terms that land on one another add up or cancel.
    double height = 0;

    [[nodiscard]] bool isBearable() const { return mean < 0.12 && std::abs(height) < 0.08; }
};

Misfit misfitOf(const std::vector<Wave>& waves, glm::dvec2 tile, double time) {
    Misfit misfit;
    double energy = 0;
    std::map<std::pair<double, double>, std::complex<double>> merged;
    for (const Wave& wave : waves) {
        const glm::dvec2 k = {wave.kx, wave.kz};
        if (!wave.enabled || wave.amplitude == 0 || length(k) == 0) continue;
        const glm::dvec2 fitted = fittedTo(k, tile);
        const double moved = distance(k, fitted) / length(k);
        energy += wave.amplitude * wave.amplitude;
        misfit.mean += wave.amplitude * wave.amplitude * moved;
        misfit.most = std::max(misfit.most, moved);
        // A term and its opposite are one pattern.
        const double way = fitted.x > 0 || (fitted.x == 0 && fitted.y > 0) ? 1 : -1;
        if (length(fitted) > 0)
            merged[{way * fitted.x, way * fitted.y}] +=
                way * std::polar(wave.amplitude, way * (wave.omega * time + wave.phase));
    }
    double kept = 0;
    for (const auto& [k, sum] : merged) kept += std::norm(sum);
    return energy == 0 ? Misfit() : Misfit{misfit.mean / energy, misfit.most, std::sqrt(kept / energy) - 1};
}

}  // namespace

glm::dvec2 fittedTo(glm::dvec2 k, glm::dvec2 tile) { return round(k * tile / tau) * tau / tile; }

void fitToTile(std::vector<Wave>& waves, glm::dvec2 tile) {
    for (Wave& wave : waves) {
        const glm::dvec2 k = fittedTo({wave.kx, wave.kz}, tile);
        wave.kx = k.x;
        wave.kz = k.y;
    }
}

std::string checkTile(int count, const std::function<std::vector<Wave>(int)>& termsOf, glm::dvec2 tile, double time) {
    const auto worstAt = [&](double width) {
        Misfit worst;
        for (int i = 0; i < count && worst.isBearable(); ++i) {
            const Misfit misfit = misfitOf(termsOf(i), tile * (width / tile.x), time);
            worst = {std::max(worst.mean, misfit.mean), std::max(worst.most, misfit.most),
                     std::max(worst.height, std::abs(misfit.height))};
        }
        return worst;
    };
    const auto percent = [](double fraction) { return exactText(rounded(100 * fraction, 10)) + "%"; };
    if (const Misfit misfit = worstAt(tile.x); misfit.isBearable())
        return "To tile, the terms moved by " + percent(misfit.mean) + " of their wavenumbers on average, and " +
               percent(misfit.most) + " at most.";

    double width = tile.x;
    while (width < 1e6 && !worstAt(width).isBearable()) width = 10 * std::ceil(width * 0.103);
    throw std::runtime_error("a tile of " + exactText(tile.x) + " m is too small for this sea; " + exactText(width) +
                             " m would do");
}

}  // namespace storm
