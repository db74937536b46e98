#pragma once

#include "scene/model/figures.h"
#include "scene/render/shadow.h"
#include "scene/render/ship_meshes.h"
#include "scene/render/stroke_pass.h"
#include "scene/render/tiling.h"
#include "scene/render/uniforms.h"

namespace storm {

/// The ship, her crew, their bolts and the creatures.
class SolidPass {
public:
    explicit SolidPass(const Assets& assets);

    /// Sets her sails to the wind, before anything is drawn.
    void trim(const Take& take, StrokePass& strokes);
    void drawShadow(const Take& take);
    /// The picture of her that the sea mirrors. Smooth water shows her rigging too.
    void drawReflection(const Take& take, StrokePass& strokes);
    void draw(const Take& take);
    /// The lit air around the lantern, which is blended.
    void drawHalo(const Take& take);

    [[nodiscard]] const Shadow& shadow() const { return shadow_; }
    [[nodiscard]] const gl::Texture& mirror() const { return mirror_.texture(); }

private:
    gl::Program& light(gl::SwitchedProgram& program, const Take& take, const glm::mat4& projection);
    void castShip(const Take& take, const gl::Program& program);
    void drawFlag(const Take& take, const gl::Program& program);
    void drawCrew(const Take& take, const gl::Program& program);
    void drawCreatures(const Take& take, const gl::Program& program);
    void paintHalo(Painter& painter, const glm::mat4& projection, glm::vec2 extent, double strength);

    gl::SwitchedProgram rigid_{"solid/solid.vert", "solid/solid.frag", "SHADES_EACH_PIXEL"};
    gl::SwitchedProgram skinned_{"solid/solid.vert", "solid/solid.frag", "SHADES_EACH_PIXEL", "SKINNED"};
    gl::Program depthOnly_{"solid/solid.vert", "lib/nothing.frag", "SHADES_EACH_PIXEL"};
    gl::Program halo_{"solid/halo.vert", "solid/halo.frag"};
    Tiling patterns_;
    Shadow shadow_;
    gl::Canvas mirror_{GL_RGBA16F, GL_DEPTH_COMPONENT16};

    /// A mesh for when it is large in the picture, and one for when it is small.
    struct Figure {
        explicit Figure(const std::function<Mesh(bool)>& build) : fine(build(false)), coarse(build(true)) {}
        MeshBuffers fine;
        MeshBuffers coarse;
    };

    MeshBuffers flag_{buildFlag()};
    MeshBuffers wheel_{buildWheel()};
    MeshBuffers bolt_{buildBolt()};
    Figure crossbow_{buildCrossbow};
    Figure archer_{std::bind_front(buildSailor, Rating::Archer)};
    Figure helmsman_{std::bind_front(buildSailor, Rating::Helmsman)};
    Figure shark_{buildShark};
    Figure serpent_{buildSerpent};
    ShipMeshes ship_;
};

}  // namespace storm
