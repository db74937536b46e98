#include "scene/render/sea/hull_buffers.h"

#include <cmath>

namespace storm {
namespace {

Mesh railOutlineOf(const HullShape& hull) {
    const float top = hull.high().y;
    const auto onRail = [&](float u, float /*v*/) {
        // It lingers at each end, while it crosses from one side to the other.
        const float along = glm::clamp(1.04F * std::cos(fullTurn * u), -1.0F, 1.0F);
        const float side = glm::clamp(std::sin(fullTurn * u) / 0.275F, -1.0F, 1.0F);
        const float x = std::lerp(hull.stern(top), hull.stem(top), (along + 1) / 2);
        const HullShape::Offsets offsets = hull.offsetsAt(x, top);
        return glm::vec3(x, hull.rail(x), std::lerp(offsets.port, offsets.starboard, (side + 1) / 2));
    };
    Mesh mesh;
    mesh.sheet(onRail, {160, 1}, {});
    return mesh;
}

}  // namespace

void HullBuffers::upload(const HullShape& hull) {
    static_assert(sizeof(HullShape::Offsets) == 4 * sizeof(float), "each entry must be one texel");
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, offsets_.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA16F, HullShape::stations, HullShape::levels, 0, GL_RGBA, GL_FLOAT,
                 hull.table().data());
    box_ = {hull.low(), 1.0F / (hull.high() - hull.low())};
    railOutline_.upload(railOutlineOf(hull));
}

void HullBuffers::bind(gl::ActiveProgram& program) const {
    program.setTexture("hullOffsets", gl::withSampler(offsets_, linear_));
    program.set("hullOffsetsBox", box_);
}

}  // namespace storm
