#include "scene/animation/keyed_sea.h"

#include <glm/glm.hpp>
#include <numbers>
#include <utility>

#include "scene/animation/interpolation.h"
#include "scene/base/bearing.h"
#include "scene/preset/dial/dial.h"
#include "scene/waves/spectrum.h"

namespace storm {
namespace {

/// A sea that turns is a mix of two copies, which are this many degrees apart.
constexpr double rungDegrees = 30;

/// Energies add, so a sine and a cosine keep a mix of two seas from sagging halfway.
glm::dvec2 crossWeights(double fraction) { return towardBearing(90 * fraction); }

void turnToRung(std::span<Wave> waves, double rung, double weight) {
    const double wrapped = glm::mod(rung, 360 / rungDegrees);
    const glm::dvec2 turn = towardBearing(wrapped * rungDegrees);
    for (double index = 1; Wave & wave : waves) {
        const glm::dvec2 k = {wave.kx * turn.x - wave.kz * turn.y, wave.kx * turn.y + wave.kz * turn.x};
        wave.kx = std::clamp(k.x, -6.3, 6.3);
        wave.kz = std::clamp(k.y, -6.3, 6.3);
        // Or the two copies would rise as one under the ship.
        wave.phase += tau * glm::fract(wrapped * index++ * std::numbers::phi);
        wave.amplitude *= weight;
    }
}

}  // namespace

KeyedSea::KeyedSea(const Preset& dialled, const std::optional<Beaufort>& widest) : dialled_(dialled), widest_(widest) {
    const auto isOwn = [](const Wave& wave) { return wave.follows && wave.dialNumber > 0; };
    if (widest && std::ranges::any_of(dialled.waves, isOwn)) {
        std::ranges::copy(termBank(*widest), bank_.emplace().begin());
        if (const double height = heightOfForce(dialled.beaufort.force); height > 0)
            heightScale_ = significantHeight(spectrum(dialled.beaufort)) / height;
        for (Wave& wave : dialled_.waves) {
            if (!isOwn(wave)) continue;
            Wave banked = dialled.following.together.of(bank_->at(static_cast<std::size_t>(wave.dialNumber - 1)));
            banked.enabled = wave.enabled;
            banked.foreign = wave.foreign;
            wave = banked;
        }
    }
    for (const Wave& wave : dialled_.waves) (turnsWithDial(dialled_, wave) ? turned_ : added_).push_back(wave);
}

void KeyedSea::tune(std::span<Wave> waves, const Beaufort& dial) const {
    if (waves.empty()) return;
    if (!bank_) {
        // The sea was made wholly by hand, so Force scales it.
        if (dial.force == dialled_.beaufort.force) return;
        const double growth = growthOfHandMadeSea(dialled_, dial.force);
        for (Wave& wave : waves) wave.amplitude = std::min(wave.amplitude * growth, 20.0);
        return;
    }
    if (std::ranges::none_of(waves, &Wave::follows)) return;
    std::array<Wave, dialTerms> bank = *bank_;
    tuneBank(bank, *widest_, dial);
    const Together& together = dialled_.following.together;
    for (Wave& wave : waves) {
        if (!wave.follows || wave.dialNumber == 0) continue;
        const Wave& tuned = bank[static_cast<std::size_t>(wave.dialNumber - 1)];
        wave.amplitude = std::min(tuned.amplitude * heightScale_ * together.height, 20.0);
        wave.sharpness = std::clamp(tuned.sharpness + together.sharpness, 0.0, 1.0);
    }
}

double KeyedSea::turnTo(const Beaufort& dial) const {
    return std::fmod(dial.direction, 360) - std::fmod(dialled_.beaufort.direction, 360);
}

void KeyedSea::write(std::vector<Wave>& waves, const Beaufort& dial) const {
    waves = turned_;
    tune(waves, dial);

    const double rungs = turnTo(dial) / rungDegrees;
    const glm::dvec2 weights = crossWeights(glm::fract(rungs));
    const std::size_t count = waves.size();
    for (std::size_t i = 0; weights.y > 0 && i < count; ++i) waves.push_back(waves[i]);
    if (rungs != 0) turnToRung(std::span(waves).first(count), std::floor(rungs), weights.x);
    turnToRung(std::span(waves).subspan(count), std::floor(rungs) + 1, weights.y);

    waves.insert(waves.end(), added_.begin(), added_.end());
    tune(std::span(waves).last(added_.size()), dial);
}

std::vector<Wave> KeyedSea::terms(const Beaufort& dial) const {
    std::vector<Wave> waves = dialled_.waves;
    tune(waves, dial);
    for (Wave& wave : waves) {
        if (turnsWithDial(dialled_, wave)) wave = Together{.turn = turnTo(dial)}.of(wave);
    }
    return waves;
}

std::vector<Wave> asKey(std::vector<Wave> waves) {
    for (Wave& wave : waves) {
        if (!std::exchange(wave.follows, false)) wave.dialNumber = 0;
    }
    return waves;
}

bool isSameSea(std::span<const Wave> one, std::span<const Wave> other) {
    return std::ranges::equal(one, other, [](const Wave& a, const Wave& b) {
        return numbersOf(a) == numbersOf(b) && a.enabled == b.enabled;
    });
}

void writeKeyedTerms(std::vector<Wave>& waves, const Track& track, double time) {
    const auto [from, to, fraction] = keySpanAt(track, time);
    waves = std::get<std::vector<Wave>>(from->value);
    for (Wave& wave : waves) wave.follows = wave.dialNumber > 0;
    if (fraction == 0) return;
    const auto& later = std::get<std::vector<Wave>>(to->value);
    const std::size_t count = waves.size();
    const glm::dvec2 weights = crossWeights(fraction);
    const auto heightOf = [](const Wave& wave) { return wave.enabled ? wave.amplitude : 0; };
    const auto motionOf = [](const Wave& wave) { return std::tie(wave.kx, wave.kz, wave.omega, wave.phase); };
    for (std::size_t i = 0; i < std::max(count, later.size()); ++i) {
        // A term that is in both only changes its shape.
        if (i < count && i < later.size() && motionOf(waves[i]) == motionOf(later[i])) {
            waves[i].amplitude = std::lerp(heightOf(waves[i]), heightOf(later[i]), fraction);
            waves[i].sharpness = std::lerp(waves[i].sharpness, later[i].sharpness, fraction);
            waves[i].enabled = true;
            continue;
        }
        if (i < count) waves[i].amplitude *= weights.x;
        if (i >= later.size()) continue;
        Wave& arriving = waves.emplace_back(later[i]);
        arriving.amplitude *= weights.y;
        arriving.follows = arriving.dialNumber > 0;
    }
}

RogueWave::RogueWave(double moment, double from, std::span<const Wave> sea, const Loop& loop) : time(moment) {
    const Clock clock = {moment, loop};
    const double crest = std::clamp(1.15 * significantHeight(sea), 4.0, 30.0);
    double lacking = crest;
    for (const Wave& wave : sea)
        lacking -= wave.enabled ? wave.amplitude * std::sin(clock.angle(wave.omega, wave.phase)) : 0;

    const double wavenumber = tau / (40 + 11 * crest);
    for (double index = 0; Wave & term : terms) {
        const double k = wavenumber * 0.5 * std::pow(1.17, index);
        const glm::dvec2 toward =
            towardBearing(std::fmod(from, 360) + 56 * (glm::fract(0.5 + index++ * std::numbers::phi) - 0.5));
        const double free = std::sqrt(gravity * k);
        const double omega = loop ? tau * clock.snapped(free / tau) : free;
        term = {std::clamp(lacking, 0.3 * crest, 2 * crest) / static_cast<double>(terms.size()),
                k * toward.x,
                k * toward.y,
                omega,
                std::remainder(tau / 4 - omega * moment, tau),
                0.6};
        // In a moment that is saved without its cues, it gives way to the dial with the rest of the sea.
        term.follows = std::ranges::any_of(sea, &Wave::follows);
    }
}

void RogueWave::addTo(std::vector<Wave>& waves, double secondsAfter) const {
    // First, so that no other term carries its crest away from the ship.
    const auto added = waves.insert(waves.begin(), terms.begin(), terms.end());
    for (Wave& wave : std::span(added, terms.size()))
        wave.amplitude *= glm::smoothstep(reach, 0.5, std::abs(secondsAfter));
}

void fitTerms(std::vector<Wave>& waves) {
    if (waves.size() <= maxWaves) return;
    std::erase_if(waves, [](const Wave& wave) { return !wave.enabled; });
    if (waves.size() <= maxWaves) return;
    thread_local std::vector<double> amplitudes;
    amplitudes.clear();
    for (const Wave& wave : waves) amplitudes.push_back(wave.amplitude);
    std::ranges::nth_element(amplitudes, amplitudes.begin() + maxWaves, std::greater());
    const double least = amplitudes[maxWaves];
    for (Wave& wave : waves) wave.amplitude *= least > 0 ? glm::smoothstep(least, 1.3 * least, wave.amplitude) : 1;
    std::erase_if(waves, [](const Wave& wave) { return wave.amplitude == 0; });
}

}  // namespace storm
