#pragma once

#include "scene/model/model.h"

#include <functional>
#include <span>
#include <string>

namespace storm {

/// Gives the contents of a file that the model names, by a path from the model's folder. Throws ModelError.
using FileReader = std::function<std::vector<std::uint8_t>(const std::string& path)>;

/// Reads a .glb or a .gltf. Its images are not decoded. Without `readFile`, it must need no other file. Throws
/// ModelError.
Model readGltf(std::span<const std::uint8_t> bytes, const FileReader& readFile = {});

}  // namespace storm
