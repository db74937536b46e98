#include "scene/waves/wave_shape.h"

#include <algorithm>
#include <glm/glm.hpp>

#include "scene/base/bearing.h"
#include "scene/base/constants.h"
#include "scene/base/rounding.h"

namespace storm {
namespace {

double bearingOf(glm::dvec2 toward) { return std::fmod(glm::degrees(std::atan2(toward.y, toward.x)) + 360, 360); }

double sense(const Wave& wave) { return wave.omega < 0 ? -1 : 1; }

void setWavenumber(Wave& wave, double wavenumber, double direction) {
    const glm::dvec2 k = clamp(towardBearing(direction) * (sense(wave) * wavenumber), -6.3, 6.3);
    wave.kx = tidied(k.x);
    wave.kz = tidied(k.y);
}

}  // namespace

double wavelengthOf(const Wave& wave) { return tau / std::hypot(wave.kx, wave.kz); }
double periodOf(const Wave& wave) { return tau / std::abs(wave.omega); }
double directionOf(const Wave& wave) {
    return std::isinf(wavelengthOf(wave)) ? 0 : bearingOf(sense(wave) * glm::dvec2(wave.kx, wave.kz));
}

void setWavelength(Wave& wave, double wavelength) {
    setWavenumber(wave, tau / std::max(wavelength, 1.0), directionOf(wave));
}
void setPeriod(Wave& wave, double period) { wave.omega = sense(wave) * std::min(tau / period, 20.0); }
void setDirection(Wave& wave, double direction) { setWavenumber(wave, std::hypot(wave.kx, wave.kz), direction); }

void setWavelengthAndPeriod(Wave& wave, double wavelength) {
    const double before = wavelengthOf(wave);
    setWavelength(wave, wavelength);
    if (std::isfinite(before) && wave.omega != 0)
        setPeriod(wave, periodOf(wave) * std::sqrt(wavelengthOf(wave) / before));
}

double deepWaterPeriod(double wavelength) { return std::sqrt(tau * wavelength / gravity); }

std::vector<Wave> swellFrom(double direction) {
    struct Member {
        double amplitude, wavelength, turn, phase;
    };
    std::vector<Wave> waves;
    for (const Member& member :
         {Member{0.3, 228, -7, 4}, {0.5, 197, 3, 0}, {0.42, 171, -2, 1.1}, {0.24, 146, 9, 2.7}}) {
        Wave wave = {.amplitude = member.amplitude, .phase = member.phase, .sharpness = 0.3};
        setWavelength(wave, member.wavelength);
        setDirection(wave, direction + member.turn);
        setPeriod(wave, deepWaterPeriod(member.wavelength));
        waves.push_back(wave);
    }
    return waves;
}

SeaState stateOf(std::span<const Wave> waves, std::span<const std::size_t> terms) {
    std::vector<Wave> chosen;
    double energy = 0;
    double wavenumber = 0;
    double omega = 0;
    double sharpness = 0;
    glm::dvec2 toward(0);
    for (const std::size_t index : terms) {
        Wave& wave = chosen.emplace_back(waves[index]);
        wave.enabled = true;
        const double weight = wave.amplitude * wave.amplitude + 1e-12;
        energy += weight;
        wavenumber += weight * std::hypot(wave.kx, wave.kz);
        omega += weight * std::abs(wave.omega);
        sharpness += weight * wave.sharpness;
        toward += weight * towardBearing(directionOf(wave));
    }
    if (chosen.empty()) return {};
    return {significantHeight(chosen), tau * energy / wavenumber, wavenumber > 0 ? omega / wavenumber : 0,
            bearingOf(toward), sharpness / energy};
}

Wave Together::of(Wave wave) const {
    if (height != 1) wave.amplitude = std::min(tidied(wave.amplitude * height), 20.0);
    if (sharpness != 0) wave.sharpness = std::clamp(tidied(wave.sharpness + sharpness), 0.0, 1.0);
    if (length != 1) setWavelength(wave, wavelengthOf(wave) * length);
    if (period != 1) setPeriod(wave, periodOf(wave) * period);
    if (turn != 0) setDirection(wave, directionOf(wave) + turn);
    return wave;
}

bool haveOneShape(const Wave& a, const Wave& b) {
    const auto same = [](double gap, double size) { return std::abs(gap) < 3e-6 + 3e-4 * std::abs(size); };
    return same(a.amplitude - b.amplitude, b.amplitude) &&
           same(std::hypot(a.kx - b.kx, a.kz - b.kz), std::hypot(b.kx, b.kz)) && same(a.omega - b.omega, b.omega) &&
           same(a.sharpness - b.sharpness, 1);
}

double peakPeriod(std::span<const Wave> waves) {
    // Each term is smeared over nearby frequencies, so that a cluster of small terms can outweigh one large one.
    const auto densityAt = [&](const Wave& centre) {
        double density = 0;
        for (const Wave& wave : waves) {
            const double offset = std::log(std::abs(wave.omega / centre.omega)) / 0.08;
            if (wave.enabled && wave.omega != 0)
                density += wave.amplitude * wave.amplitude * std::exp(-offset * offset);
        }
        return centre.enabled && centre.omega != 0 ? density : 0;
    };
    const auto peak = std::ranges::max_element(waves, {}, densityAt);
    return peak != waves.end() && densityAt(*peak) > 0 ? periodOf(*peak) : 0;
}

}  // namespace storm
