#include "scene/waves/spectrum.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <numbers>

#include "scene/base/bearing.h"
#include "scene/base/constants.h"
#include "scene/base/random.h"

namespace storm {
namespace {

/// For each octave of frequency. It falls toward the shortest, where ripples take over.
constexpr double tailSlopeVariance = 0.0036;
/// The lowest frequency that is written, as a fraction of the peak's; and the highest, which is that of a 1 m wave.
constexpr double lowest = 0.72;
const double oneMetreWave = std::sqrt(gravity * tau) * 0.999;
constexpr double calmSharpness = 0.15;
constexpr double sharpnessPerForce = 0.085;

/// The JONSWAP spectrum up to a factor, at a frequency relative to its peak.
double jonswap(double ratio) {
    constexpr double gamma = 3.3;
    const double offPeak = (ratio - 1) / (ratio <= 1 ? 0.07 : 0.09);
    return std::pow(ratio, -5) * std::exp(-1.25 * std::pow(ratio, -4)) *
           std::pow(gamma, std::exp(-offPeak * offPeak / 2));
}

/// Golden-ratio steps put neighbours in frequency far apart in direction, so they cross instead of beating.
double sideOf(const Beaufort& dial, int band) {
    return 2 * glm::fract(Random(dial.seed, Purpose::Waves, -1).unit(0) + band * std::numbers::phi) - 1;
}

double peakOf(const Beaufort& dial) {
    return tau / std::max(1.5, std::lerp(3.3, 5.0, dial.maturity) * std::sqrt(heightOfForce(dial.force)));
}

/// Short waves cross each other widely, which is what makes a crest ragged.
double tailFan(const Beaufort& dial) { return std::min(2.5 * dial.spread, 60 + 0.7 * dial.spread); }

/// Widens the fan of a wave that is `shortness` of the way from the peak to the tail. Cox and Munk (1954) found slopes
/// across the wind to have 0.7 to 1 times the variance of those along it, which needs fans of about this width.
double crossed(double fan, const Beaufort& dial, double shortness) {
    constexpr double measuredFan = 94;
    return fan + dial.crossing * shortness * std::max(measuredFan - fan, 0.0);
}

double tailVigour(double force) {
    // The swells of a storm are so large that they would look smooth under a gale's short waves.
    const double stormTailGain = 1 + 1.05 * glm::smoothstep(9.4, 11.6, force);
    return std::min(ripplesOfForce(force), 1.0) * std::min(heightOfForce(force), 1.0) * stormTailGain;
}

Wave termOf(const Beaufort& dial, int band, double omega, double fan) {
    const glm::dvec2 k = towardBearing(dial.direction + sideOf(dial, band) * fan) * (omega * omega / gravity);
    return {.kx = rounded(k.x),
            .kz = rounded(k.y),
            .omega = rounded(omega),
            .phase = rounded(tau * Random(dial.seed, Purpose::Waves, band).unit(1)),
            .dialNumber = band + 1,
            .follows = true};
}

/// Short waves stop growing at about one steepness, whatever the sea that they ride on (Phillips, 1958).
void addTail(std::vector<Wave>& waves, const Beaufort& dial, double peak, double highest) {
    constexpr int count = dialTerms - spectrumTerms;
    const double octaves = std::max(std::log2(highest / (3 * peak)), 0.25);
    const double steepness = tailVigour(dial.force) * std::sqrt(2 * tailSlopeVariance * octaves / count);
    for (int band = spectrumTerms; band < dialTerms; ++band) {
        const double left = dialTerms - band - Random(dial.seed, Purpose::Waves, band).between(0, 0.15, 0.85);
        const double omega = highest * std::exp2(-octaves * left / count);
        waves.push_back(termOf(dial, band, omega, crossed(tailFan(dial), dial, 1)));
        waves.back().amplitude = steepness * std::sqrt(highest / omega) * gravity / (omega * omega);
    }
}

}  // namespace

std::vector<Wave> spectrum(const Beaufort& dial, bool withTail) {
    const double height = heightOfForce(dial.force);
    const double peak = peakOf(dial);
    const double highest = std::min(4.6, oneMetreWave / peak);
    // Bands are narrow near the peak, where the energy is, so that no single term stands out.
    const auto ratioAt = [&](double band) {
        const double u = band / spectrumTerms;
        return lowest * std::pow(highest / lowest, u * (0.55 + 0.45 * u));
    };

    std::vector<Wave> waves;
    for (int band = 0; band < spectrumTerms; ++band) {
        const double ratio = ratioAt(band + Random(dial.seed, Purpose::Waves, band).between(0, 0.15, 0.85));
        const double fan = dial.spread * std::clamp(std::pow(ratio, 0.7), 0.8, 2.0);
        Wave wave = termOf(dial, band, ratio * peak, crossed(fan, dial, glm::smoothstep(1.0, 1.7, ratio)));
        wave.amplitude = std::sqrt(2 * jonswap(ratio) * (ratioAt(band + 1) - ratioAt(band)));
        wave.sharpness = rounded(sharpnessOfForce(dial.force));
        waves.push_back(wave);
    }
    const auto scaleToHeight = [&] {
        const double scale = height == 0 ? 0 : height / significantHeight(waves);
        for (Wave& wave : waves) wave.amplitude = rounded(wave.amplitude * scale);
    };
    scaleToHeight();
    if (!withTail) return waves;
    addTail(waves, dial, peak, oneMetreWave);
    scaleToHeight();
    return waves;
}

std::vector<Wave> termBank(const Beaufort& widest) {
    const double longest = lowest * peakOf(widest);
    std::vector<Wave> bank;
    for (int band = 0; band < dialTerms; ++band) {
        const double place = (band + Random(widest.seed, Purpose::Waves, band).between(0, 0.15, 0.85)) / dialTerms;
        bank.push_back(termOf(
            widest, band, longest * std::pow(oneMetreWave / longest, place),
            crossed(std::lerp(widest.spread, tailFan(widest), place), widest, glm::smoothstep(0.1, 0.3, place))));
    }
    return bank;
}

void tuneBank(std::span<Wave> bank, const Beaufort& widest, const Beaufort& dial) {
    const double peak = peakOf(dial);
    const double narrowing = std::min(std::pow((widest.spread + 5) / (dial.spread + 5), 2) - 1, 20.0);
    const auto scaleToHeight = [&] {
        const double scale = heightOfForce(dial.force) / significantHeight(bank);
        for (Wave& wave : bank) wave.amplitude *= std::isfinite(scale) ? scale : 0;
    };
    for (int band = 0; Wave & wave : bank) {
        const double ratio = wave.omega / peak;
        const double aside = narrowing > 0 ? std::exp(-narrowing * std::pow(sideOf(widest, band), 2)) : 1;
        ++band;
        wave.amplitude = ratio < 0.5 ? 0 : std::sqrt(jonswap(ratio) * ratio * aside);
        wave.sharpness = sharpnessOfForce(dial.force) * glm::smoothstep(5.5, 3.5, ratio);
    }
    scaleToHeight();
    const double octaves = std::log2(bank.back().omega / bank.front().omega) / dialTerms;
    const double steepness = tailVigour(dial.force) * std::sqrt(2 * tailSlopeVariance * octaves);
    for (Wave& wave : bank) {
        const double tail = steepness * std::sqrt(oneMetreWave / wave.omega) * gravity / (wave.omega * wave.omega) *
                            glm::smoothstep(2.4, 3.6, wave.omega / peak);
        wave.amplitude = std::sqrt(wave.amplitude * wave.amplitude + tail * tail);
    }
    scaleToHeight();
}

double sharpnessOfForce(double force) { return std::min(calmSharpness + sharpnessPerForce * force, 1.0); }

}  // namespace storm
