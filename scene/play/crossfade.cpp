#include "scene/play/crossfade.h"

#include <glm/common.hpp>

#include "scene/animation/interpolation.h"
#include "scene/sim/sail_trim.h"

namespace storm {
namespace {

Camera between(Camera from, const Camera& to, double fraction) {
    from.azimuth = to.azimuth - std::remainder(to.azimuth - from.azimuth, 360);
    for (const auto number : Camera::placing) from.*number = std::lerp(from.*number, to.*number, fraction);
    return from;
}

}  // namespace

Crossfade::Crossfade(const Frame& last, const Camera& camera, double startTime, double seconds)
    : old_(*last.preset),
      oldVessel_(*last.vessel),
      oldDrifts_(last.drifts),
      oldSchedule_(last.schedule),
      oldCamera_(camera),
      oldStart_(last.clock),
      startTime_(startTime),
      seconds_(seconds) {
    old_.waves.clear();
    for (const Sea::Term& term : last.sea.terms()) {
        old_.waves.push_back(
            {term.amplitude, term.k.x, term.k.y, term.omega, term.angle - term.omega * startTime, term.sharpness});
    }
    // A crossfade that is cut short by another has two seas in it, and there is room for only one more.
    while (old_.waves.size() > maxWaves) old_.waves.erase(std::ranges::min_element(old_.waves, {}, &Wave::amplitude));
}

double Crossfade::fraction() const { return glm::smoothstep(0.0, seconds_, elapsed_); }

void Crossfade::blend(Preset& incoming) const {
    // Energies add, so a sine and a cosine keep the sea from sagging halfway.
    const double angle = fraction() * tau / 4;
    for (Wave& wave : incoming.waves) wave.amplitude *= std::sin(angle);
    for (Wave wave : old_.waves) {
        wave.amplitude *= std::cos(angle);
        incoming.waves.push_back(wave);
    }
    for (const auto number : {&Ship::smoothingRate, &Ship::heaveScale, &Ship::pitchScale, &Ship::rollScale,
                              &Ship::averaging, &Ship::draught}) {
        incoming.ship.*number = std::lerp(old_.ship.*number, incoming.ship.*number, fraction());
    }
    incoming.water.chop = std::lerp(old_.water.chop, incoming.water.chop, fraction());
}

void Crossfade::blendLight(Preset& incoming) const {
    constexpr std::array<std::string_view, 5> lightGroups = {"sun", "sky", "fog", "lantern", "grade"};
    for (const Parameter<Preset>& parameter : presetParameters()) {
        if (parameter.isHidden || std::ranges::count(lightGroups, parameter.group) == 0) continue;
        const Track fade = {.keys = {{0, parameter.get(old_), Ease::Linear}, {1, parameter.get(incoming)}}};
        parameter.set(incoming, valueAt(fade, parameter, fraction()));
    }
}

void Crossfade::addOutgoing(Frame& frame) {
    const bool glides = frame.camera.view == oldCamera_.view && hasSameVessel(old_, *frame.preset);
    // The ship's heel follows the wind, which is not blended.
    frame.ship.roll +=
        (1 - fraction()) * (oldVessel_.windage * heelOf(old_) - frame.vessel->windage * heelOf(*frame.preset));
    frame.lookThrough(glides ? between(oldCamera_, frame.camera, fraction()) : Camera(frame.camera));
    outgoing_ = frame;
    outgoing_.preset = &old_;
    outgoing_.vessel = &oldVessel_;
    outgoing_.clock = oldStart_.at(oldStart_.time + frame.clock.time - startTime_);
    outgoing_.drifts = oldDrifts_;
    outgoing_.schedule = oldSchedule_;
    outgoing_.phases = phasesAt(old_, oldDrifts_, outgoing_.clock);
    outgoing_.wildlife = wildlifeAt(old_.seed, oldSchedule_, outgoing_.clock, frame.sea, oldVessel_, {});
    outgoing_.projectiles = {};
    for (Splash& splash : outgoing_.splashes) splash.startedAt += oldStart_.time - startTime_;
    if (!glides) outgoing_.lookThrough(oldCamera_);
    old_.grade.fade = frame.preset->grade.fade;
    frame.outgoing = &outgoing_;
    frame.dissolve = fraction();
}

}  // namespace storm
