#include "scene/model/gltf_accessor.h"

#include "scene/model/gltf_file.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <type_traits>

namespace storm {
namespace {

template <class Number>
double numberAt(const std::uint8_t* bytes, bool isNormalized) {
    Number number = 0;
    std::memcpy(&number, bytes, sizeof number);
    if (!isNormalized || !std::is_integral_v<Number>) return number;
    return std::max(number / static_cast<double>(std::numeric_limits<Number>::max()), -1.0);
}

double numberAt(const std::uint8_t* bytes, int type, bool isNormalized) {
    switch (type) {
        case TINYGLTF_COMPONENT_TYPE_BYTE:
            return numberAt<std::int8_t>(bytes, isNormalized);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
            return numberAt<std::uint8_t>(bytes, isNormalized);
        case TINYGLTF_COMPONENT_TYPE_SHORT:
            return numberAt<std::int16_t>(bytes, isNormalized);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
            return numberAt<std::uint16_t>(bytes, isNormalized);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
            return numberAt<std::uint32_t>(bytes, isNormalized);
        default:
            return numberAt<float>(bytes, isNormalized);
    }
}

std::size_t componentSizeOf(int type) {
    const int size = tinygltf::GetComponentSizeInBytes(static_cast<std::uint32_t>(type));
    if (size < 1 || size > 4 || type == TINYGLTF_COMPONENT_TYPE_INT)
        throw ModelError("glTF has no component type " + std::to_string(type));
    return static_cast<std::size_t>(size);
}

}  // namespace

GltfAccessor::GltfAccessor(const tinygltf::Model& file, int index) : index_(index) {
    const tinygltf::Accessor& accessor = itemOf(file.accessors, index, "accessor");
    componentType_ = accessor.componentType;
    isNormalized_ = accessor.normalized;
    count_ = accessor.count;
    components_ = static_cast<std::size_t>(tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(accessor.type)));
    componentSize_ = componentSizeOf(componentType_);
    const std::size_t elementSize = components_ * componentSize_;
    if (count_ > 3 * maxModelTriangles) refuse("has too many elements");
    if (accessor.bufferView >= 0) {
        const std::size_t stride = itemOf(file.bufferViews, accessor.bufferView, "buffer view").byteStride;
        stride_ = stride == 0 ? elementSize : stride;
        bytes_ = elementsIn(bytesOfView(file, accessor.bufferView), accessor.byteOffset, count_, stride_, elementSize);
    }
    if (!accessor.sparse.isSparse) return;

    const auto& [indicesOffset, indicesView, indexType] = accessor.sparse.indices;
    const auto count = static_cast<std::size_t>(accessor.sparse.count);
    if (count > count_) refuse("replaces more elements than it has");
    const std::size_t indexSize = componentSizeOf(indexType);
    const auto indices = elementsIn(bytesOfView(file, indicesView), static_cast<std::size_t>(indicesOffset), count,
                                    indexSize, indexSize);
    const auto values =
        elementsIn(bytesOfView(file, accessor.sparse.values.bufferView),
                   static_cast<std::size_t>(accessor.sparse.values.byteOffset), count, elementSize, elementSize);
    for (std::size_t i = 0; i < count; ++i) {
        const double element = numberAt(&indices[i * indexSize], indexType, false);
        if (!(element >= 0 && element < static_cast<double>(count_)))
            refuse("replaces an element that it does not have");
        replaced_[static_cast<std::size_t>(element)] = &values[i * elementSize];
    }
}

std::span<const std::uint8_t> GltfAccessor::elementsIn(std::span<const std::uint8_t> view, std::size_t offset,
                                                       std::size_t count, std::size_t stride,
                                                       std::size_t elementSize) const {
    const std::uint64_t needed = count == 0 ? 0 : std::uint64_t{count - 1} * stride + elementSize;
    if (offset > view.size() || needed > view.size() - offset) refuse("reaches past the end of its buffer view");
    return view.subspan(offset);
}

double GltfAccessor::componentAt(std::size_t element, std::size_t component) const {
    if (element >= count_ || component >= components_) refuse("is too short for what uses it");
    const std::uint8_t* bytes = bytes_.empty() ? nullptr : &bytes_[element * stride_];
    if (const auto found = replaced_.find(element); found != replaced_.end()) bytes = found->second;
    const double number =
        bytes == nullptr ? 0 : numberAt(bytes + component * componentSize_, componentType_, isNormalized_);
    // Exporters do write NaN, for the normal or the uv of a triangle that has no area.
    return std::isfinite(number) ? number : 0;
}

glm::dvec4 GltfAccessor::vectorAt(std::size_t element, glm::dvec4 rest) const {
    for (std::size_t i = 0; i < std::min<std::size_t>(components_, 4); ++i)
        rest[static_cast<int>(i)] = componentAt(element, i);
    return rest;
}

glm::dmat4 GltfAccessor::matrixAt(std::size_t element) const {
    glm::dmat4 matrix(1);
    for (int i = 0; i < 16; ++i) matrix[i / 4][i % 4] = componentAt(element, static_cast<std::size_t>(i));
    return matrix;
}

std::uint32_t GltfAccessor::indexAt(std::size_t element, std::size_t component) const {
    const double index = componentAt(element, component);
    if (index < 0 || componentType_ == TINYGLTF_COMPONENT_TYPE_FLOAT) refuse("is used for indices, but holds others");
    return static_cast<std::uint32_t>(index);
}

void GltfAccessor::refuse(const char* cause) const {
    throw ModelError("accessor " + std::to_string(index_) + " " + cause);
}

}  // namespace storm
