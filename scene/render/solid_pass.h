#pragma once

#include "scene/model/assets.h"
#include "scene/model/figures.h"
#include "scene/render/painter.h"
#include "scene/render/tiling.h"
#include "scene/render/uniforms.h"

namespace storm {

/// The ship, her crossbowman, his bolts and the creatures.
class SolidPass {
public:
    explicit SolidPass(const Assets& assets);

    void drawShadow(Painter& painter, const Frame& frame, const SceneBlock& scene, Quality quality);
    /// The picture of her that the sea mirrors. It stays the place to draw, for her rigging to be blended in.
    void drawReflection(Painter& painter, const Frame& frame, const SceneBlock& scene, Quality quality);
    void draw(Painter& painter, const Frame& frame, const SceneBlock& scene, Quality quality);
    /// The lit air around the lantern, which is blended.
    void drawHalo(Painter& painter, const Frame& frame, const SceneBlock& scene);

    [[nodiscard]] const gl::Texture& shadowMap() const { return shadow_.texture(); }
    [[nodiscard]] const gl::Texture& mirror() const { return mirror_.texture(); }

private:
    void drawShip(Painter& painter, const Frame& frame, const SceneBlock& scene, const gl::Program& program,
                  Quality quality);
    void drawFlag(Painter& painter, const Frame& frame, const SceneBlock& scene, gl::Program& program);
    void paintHalo(Painter& painter, const glm::mat4& projection, glm::vec2 extent, double strength);

    TilingProgram rigid_{"solid.vert", "solid.frag"};
    TilingProgram skinned_{"solid.vert", "solid.frag", "SKINNED"};
    gl::Program depthOnly_{"solid.vert", "nothing.frag"};
    gl::Program plain_{"solid.vert", "plain.frag", "PLAIN"};
    gl::Program silhouette_{"solid.vert", "plain.frag", "MIRRORED"};
    gl::Program halo_{"halo.vert", "halo.frag"};
    Tiling patterns_;
    gl::Canvas shadow_;
    gl::Canvas mirror_{gl::Canvas::Depth::Buffered};

    MeshBuffers flag_{buildFlag()};
    MeshBuffers archer_{buildArcher(false)};
    MeshBuffers farArcher_{buildArcher(true)};
    MeshBuffers bolt_{buildBolt()};
    MeshBuffers shark_{buildShark(false)};
    MeshBuffers farShark_{buildShark(true)};
    MeshBuffers serpent_{buildSerpent()};
    MeshBuffers ship_;
    MeshBuffers outline_;
};

}  // namespace storm
