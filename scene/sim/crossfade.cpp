#include "scene/sim/crossfade.h"

#include <glm/common.hpp>

namespace storm {
namespace {

Camera between(Camera from, const Camera& to, double share) {
    from.azimuth += std::remainder(to.azimuth - from.azimuth, 360) * share;
    for (const auto number :
         {&Camera::elevation, &Camera::distance, &Camera::fov, &Camera::panX, &Camera::panY, &Camera::panZ}) {
        from.*number = std::lerp(from.*number, to.*number, share);
    }
    return from;
}

}  // namespace

Crossfade::Crossfade(const Frame& last, const Camera& camera, double startTime, double seconds)
    : old_(*last.preset), oldCamera_(camera), oldStart_(last.clock), startTime_(startTime), seconds_(seconds) {
    old_.waves.clear();
    for (const Sea::Term& term : last.sea.terms()) {
        old_.waves.push_back(
            {term.amplitude, term.k.x, term.k.y, term.omega, term.angle - term.omega * startTime, term.sharpness});
    }
    // A crossfade that is cut short by another has two seas in it, and there is room for only one more.
    while (old_.waves.size() > Preset::maxWaves)
        old_.waves.erase(std::ranges::min_element(old_.waves, {}, &Wave::amplitude));
    blended_.waves.reserve(Sea::Terms::capacity);
}

double Crossfade::share() const { return glm::smoothstep(0.0, seconds_, elapsed_); }

const Preset& Crossfade::blend(const Preset& incoming) {
    // Energies add, so a sine and a cosine keep the sea from sagging halfway.
    const double angle = share() * tau / 4;
    blended_ = incoming;
    for (Wave& wave : blended_.waves) wave.amplitude *= std::sin(angle);
    for (Wave wave : old_.waves) {
        wave.amplitude *= std::cos(angle);
        blended_.waves.push_back(wave);
    }
    for (const auto number :
         {&Ship::smoothingRate, &Ship::heaveScale, &Ship::pitchScale, &Ship::rollScale, &Ship::heel}) {
        blended_.ship.*number = std::lerp(old_.ship.*number, incoming.ship.*number, share());
    }
    blended_.water.chop = std::lerp(old_.water.chop, incoming.water.chop, share());
    return blended_;
}

void Crossfade::addOutgoing(Frame& frame) {
    const bool glides = frame.camera.view == oldCamera_.view;
    if (glides) frame.lookThrough(between(oldCamera_, frame.camera, share()));
    outgoing_ = frame;
    outgoing_.preset = &old_;
    outgoing_.clock = oldStart_.at(oldStart_.time + frame.clock.time - startTime_);
    outgoing_.phases = phasesAt(old_, outgoing_.clock);
    outgoing_.wildlife = wildlifeAt(old_, outgoing_.clock, frame.sea, {});
    outgoing_.volley = {};
    for (Splash& splash : outgoing_.splashes) splash.startedAt += oldStart_.time - startTime_;
    if (!glides) outgoing_.lookThrough(oldCamera_);
    frame.outgoing = &outgoing_;
    frame.dissolve = share();
}

}  // namespace storm
