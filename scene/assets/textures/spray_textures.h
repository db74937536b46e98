#pragma once

#include <vector>

#include "scene/assets/textures/textures.h"

namespace storm {

/// The layers of `sprayTextures`. A sheet tiles, and its water moves along v. A heap of froth stands upright, and is
/// lit from above. A plume of spray starts at v = 0, and fans out along v.
inline constexpr int sheetLayer = 0;
inline constexpr int firstHeapLayer = 1;
inline constexpr int heapLayers = 4;
inline constexpr int firstPlumeLayer = firstHeapLayer + heapLayers;
inline constexpr int plumeLayers = 3;

/// Each has droplets in red, mist in green, the thickness of its froth in blue, and the light on that froth in alpha.
std::vector<Image> sprayTextures();

}  // namespace storm
