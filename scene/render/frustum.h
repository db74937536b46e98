#pragma once

#include <algorithm>
#include <array>
#include <glm/glm.hpp>
#include <glm/gtc/matrix_access.hpp>

namespace storm {

/// The four side planes of the view frustum, for culling. They come from the rows of the matrix (the Gribb-Hartmann
/// method).
class Frustum {
public:
    explicit Frustum(const glm::mat4& viewProjection = glm::mat4(1)) {
        const auto row = [&](int index) { return glm::row(viewProjection, index); };
        planes_ = {row(3) + row(0), row(3) - row(0), row(3) + row(1), row(3) - row(1)};
    }

    /// Whether an axis-aligned box may be visible. It can be true for a box that is just outside a corner.
    [[nodiscard]] bool intersects(glm::vec3 centre, glm::vec3 halfSize) const {
        return std::ranges::all_of(planes_, [&](const glm::vec4& plane) {
            return dot(plane, glm::vec4(centre, 1)) + dot(abs(glm::vec3(plane)), halfSize) > 0;
        });
    }

private:
    std::array<glm::vec4, 4> planes_ = {};
};

}  // namespace storm
