#pragma once

#include "scene/model/figures.h"
#include "scene/model/ship_model.h"
#include "scene/render/painter.h"
#include "scene/render/program.h"
#include "scene/render/uniforms.h"

namespace storm {

/// The ship, her crossbowman, his bolts and the creatures.
class SolidPass {
public:
    explicit SolidPass(const ShipModel& ship);

    /// Draws her shadow and her reflection.
    void prepare(Painter& painter, const Frame& frame, const SceneBlock& scene);
    void draw(Painter& painter, const Frame& frame, const SceneBlock& scene);

    [[nodiscard]] const gl::Texture& shadowMap() const { return shadow_.texture(); }
    [[nodiscard]] const gl::Texture& mirror() const { return mirror_.texture(); }

private:
    void begin(gl::Program& program, const Frame& frame, const glm::mat4& projection);
    void drawFlag(Painter& painter, const Frame& frame, const SceneBlock& scene);

    gl::Program rigid_{"solid.vert", "solid.frag"};
    gl::Program skinned_{"solid.vert", "solid.frag", "SKINNED"};
    gl::Program depthOnly_{"solid.vert", "nothing.frag"};
    gl::Program silhouette_{"solid.vert", "silhouette.frag"};
    gl::Texture patterns_;
    gl::Canvas shadow_{GL_DEPTH_COMPONENT16};
    gl::Canvas mirror_{GL_RGBA16F, GL_CLAMP_TO_BORDER};

    MeshBuffers ship_;
    std::size_t silhouetteIndices_;
    MeshBuffers flag_{buildFlag()};
    MeshBuffers archer_{buildArcher()};
    MeshBuffers bolt_{buildBolt()};
    MeshBuffers shark_{buildShark()};
    MeshBuffers serpent_{buildSerpent()};
};

}  // namespace storm
