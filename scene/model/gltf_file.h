#pragma once

#include "scene/model/gltf_library.h"
#include "scene/model/gltf_reader.h"

#include <span>
#include <string>
#include <utility>
#include <vector>

namespace storm {

/// Parses a .glb or a .gltf, and reads its buffers. An image that is inside the file keeps its encoded bytes. The
/// indices in the result have not been checked. Throws ModelError.
tinygltf::Model parseGltf(std::span<const std::uint8_t> bytes, const FileReader& readFile);

/// The item that an index from the file refers to. `what` names the kind of item, for the message.
template <class Item>
const Item& itemOf(const std::vector<Item>& items, int index, const char* what) {
    if (index < 0 || std::cmp_greater_equal(index, items.size()))
        throw ModelError(std::string("it refers to ") + what + " " + std::to_string(index) +
                         ", which it does not have");
    return items[static_cast<std::size_t>(index)];
}

std::span<const std::uint8_t> bytesOfView(const tinygltf::Model& file, int bufferView);

}  // namespace storm
