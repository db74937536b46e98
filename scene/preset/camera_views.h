#pragma once

#include <string_view>

#include "scene/preset/parameter.h"
#include "scene/preset/preset.h"

namespace storm {

/// `camera`, moved to a view. Angles that suit the deck suit no other view, so those come from `outside`.
Camera inView(const Camera& camera, CameraView view, const Camera& outside = {});

/// A camera that stands where `view` does, with the lens settings of `own`: shutter, aperture, focus, sway, grid and
/// level.
Camera placedAt(const Camera& view, const Camera& own);
/// The orbit view that frames the ship as a low one does. Unlike that, it can rise from the water.
Camera lowAsOrbit(Camera low);
/// Whether keys move or cut the camera, as opposed to changing only its lens settings.
bool movesCamera(const Animation& animation);
bool movesCameraBy(const Track& track);

/// A few words on why one of the camera's numbers does nothing in its present view, or nothing if it does something.
std::string_view whyUnused(double Camera::*number, const Camera& camera);

/// The parameter that one of the camera's numbers is declared as.
const Parameter<Preset>& parameterOf(double Camera::*number);

}  // namespace storm
