#pragma once

#include "scene/params/parameter.h"

namespace storm {

/// Whether a change of this parameter also changes others, as the dial and the camera's view do.
bool leadsOthers(const ParameterInfo& parameter);

/// Changes one parameter as a hand in the editor does: the value stops following the dial, the dial moves its sea,
/// a view frames itself, one foam level pushes the other along, and nothing jumps at `time`.
/// Returns what the user should be told, if anything.
std::string adjust(Preset& preset, const Parameter<Preset>& parameter, const Value& value, double time);

/// `camera`, moved to a view. Angles that suit the deck suit no other view, so those come from `ashore`.
Camera inView(const Camera& camera, CameraView view, const Camera& ashore = {});

/// A camera that stands where `view` does, with the lens settings of `own`: shutter, aperture, focus, sway and grid.
Camera placedAt(const Camera& view, const Camera& own);
/// The orbit view that frames the ship as a low one does. Unlike that, it can rise from the water.
Camera lowAsOrbit(Camera low);
/// Whether keys move or cut the camera, as opposed to changing only its lens settings.
bool movesCamera(const Animation& animation);

}  // namespace storm
