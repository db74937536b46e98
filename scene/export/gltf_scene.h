#pragma once

#include "scene/export/sequence.h"

#include <optional>
#include <string>

namespace storm {

/// Writes a .glb with the nodes Ship, Camera, Sun and Sea. With a `sequence`, the ship and the camera have a key for
/// each of its frames. The sea is a mesh that is `metres` wide, at the request's time, and the request's size gives the
/// camera's aspect ratio. Returns what the user should be told, if anything.
std::string exportGltf(const RenderRequest& request, const std::optional<Sequence>& sequence, double metres,
                       const QString& path, const Progress& progress = {});

}  // namespace storm
