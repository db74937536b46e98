#pragma once

#include "scene/model/gltf_library.h"

#include <cstdint>
#include <glm/glm.hpp>
#include <optional>
#include <span>
#include <unordered_map>

namespace storm {

/// A glTF accessor whose ranges have been checked against its buffers. Each function throws ModelError.
class GltfAccessor {
public:
    GltfAccessor(const tinygltf::Model& file, int index);

    [[nodiscard]] std::size_t size() const { return count_; }
    /// The components that it lacks come from `rest`.
    [[nodiscard]] glm::dvec4 vectorAt(std::size_t element, glm::dvec4 rest = {}) const;
    [[nodiscard]] glm::dmat4 matrixAt(std::size_t element) const;
    /// A component that is itself an index.
    [[nodiscard]] std::uint32_t indexAt(std::size_t element, std::size_t component = 0) const;

private:
    /// Checks that `count` elements lie inside the view, and returns the bytes from the first on.
    [[nodiscard]] std::span<const std::uint8_t> elementsIn(std::span<const std::uint8_t> view, std::size_t offset,
                                                           std::size_t count, std::size_t stride,
                                                           std::size_t elementSize) const;
    [[nodiscard]] double componentAt(std::size_t element, std::size_t component) const;
    [[noreturn]] void refuse(const char* cause) const;

    int index_;
    int componentType_ = 0;
    bool isNormalized_ = false;
    std::size_t count_ = 0;
    std::size_t components_ = 0;
    std::size_t componentSize_ = 0;
    std::size_t stride_ = 0;
    /// If it is empty, every element is 0.
    std::span<const std::uint8_t> bytes_;
    /// The elements that a sparse accessor replaces.
    std::unordered_map<std::size_t, const std::uint8_t*> replaced_;
};

}  // namespace storm
