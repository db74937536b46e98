#include "scene/sim/sea.h"

#include <glm/geometric.hpp>

#include "scene/params/beaufort.h"

namespace storm {
namespace {

using Real = double;
#define SHARED inline
#include "shaders/lib/wave.glsl"
#undef SHARED

double riseAt(const Sea::Term& term, glm::dvec2 point) {
    const double angle = dot(term.k, point) + term.angle;
    return waveRise(term.amplitude, term.sharpness, std::sin(angle), std::cos(angle));
}

}  // namespace

void Sea::reset(std::span<const Wave> waves, const Clock& clock) {
    terms_.clear();
    for (const Wave& wave : waves) {
        if (!wave.enabled || wave.amplitude == 0) continue;
        const double omega = tau * clock.snapped(wave.omega / tau);
        terms_.push({wave.amplitude, wave.sharpness, {wave.kx, wave.kz}, omega, clock.angle(wave.omega, wave.phase)});
    }
}

double Sea::height(glm::dvec2 point, double secondsAgo) const {
    double sum = 0;
    for (const Term& term : terms_) {
        sum += waveHeight(term.amplitude, term.sharpness,
                          std::sin(dot(term.k, point) + term.angle - term.omega * secondsAgo));
    }
    return sum;
}

glm::dvec2 Sea::slope(glm::dvec2 point) const {
    glm::dvec2 sum(0);
    for (const Term& term : terms_) sum += term.k * riseAt(term, point);
    return sum;
}

double Sea::climb(glm::dvec2 point) const {
    double sum = 0;
    for (const Term& term : terms_) sum += term.omega * riseAt(term, point);
    return sum;
}

glm::dvec3 Sea::surfaceAt(glm::dvec3 position) const {
    return {position.x, height({position.x, position.z}), position.z};
}

glm::dvec3 Sea::crossing(glm::dvec3 above, glm::dvec3 below) const {
    for (int halving = 0; halving < 12; ++halving) {
        const glm::dvec3 middle = (above + below) / 2.0;
        (clearance(middle) > 0 ? above : below) = middle;
    }
    return surfaceAt(below);
}

double Sea::deviation() const {
    double variance = 0;
    for (const Term& term : terms_) variance += waveVariance(term.amplitude, term.sharpness);
    return std::sqrt(variance);
}

double Sea::reach() const {
    double sum = 0;
    for (const Term& term : terms_) sum += waveHeight(term.amplitude, term.sharpness, 1);
    return sum;
}

}  // namespace storm
