#pragma once

#include "scene/sim/frame.h"

namespace storm {

/// One preset giving way to another. The two share a sea, whose terms cross by amplitude, and a ship that rides it.
/// Their weathers are drawn in turn and dissolved: blending the numbers would send clouds and foam racing, since
/// their places are rate × time.
class Crossfade {
public:
    /// `last` is the old preset's last frame, seen through `camera`. The new preset starts at `startTime`.
    Crossfade(const Frame& last, const Camera& camera, double startTime, double seconds);

    void advance(double elapsed) { elapsed_ += elapsed; }
    [[nodiscard]] bool isOver() const { return elapsed_ >= seconds_; }

    /// Gives `incoming` the sea and the ship's manner as they stand between the two.
    void blend(Preset& incoming) const;
    /// Gives `incoming` the light that is on screen, as nearly as one preset can. A crossfade that cuts this one short
    /// starts from there, so the picture's brightness does not jump.
    void blendLight(Preset& incoming) const;
    /// Glides the view of `frame`, and gives it its outgoing twin.
    void addOutgoing(Frame& frame);

private:
    [[nodiscard]] double fraction() const;

    Preset old_;
    Vessel oldVessel_;
    Drifts oldDrifts_;
    CreatureSchedule oldSchedule_;
    Camera oldCamera_;
    Clock oldStart_;
    double startTime_;
    double seconds_;
    double elapsed_ = 0;
    Frame outgoing_;
};

}  // namespace storm
