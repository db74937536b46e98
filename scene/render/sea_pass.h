#pragma once

#include "scene/model/assets.h"
#include "scene/render/painter.h"
#include "scene/render/program.h"
#include "scene/render/sea_mesh.h"

namespace storm {

/// The grid of one patch, and the list of patches to repeat it over.
class PatchGrid {
public:
    explicit PatchGrid(std::uint32_t cellsPerSide);
    void draw(Painter& painter, std::span<const SeaMesh::Patch> patches);

private:
    gl::VertexArray vertexArray_;
    gl::Buffer points_;
    gl::Buffer indices_;
    gl::Buffer patches_;
    std::size_t indexCount_ = 0;
};

class SeaPass {
public:
    /// What earlier passes drew for the water to mirror and be shaded by.
    struct Surroundings {
        const gl::Texture& skyMap;
        const gl::Texture& shipMirror;
        const gl::Texture& shadowMap;
    };

    explicit SeaPass(const Assets& assets);
    void draw(Painter& painter, const Frame& frame, const SceneBlock& scene, const Surroundings& surroundings,
              Quality quality);

private:
    void prepare(gl::Program& program, const Frame& frame, const SceneBlock& scene, const Surroundings& surroundings);

    gl::Program open_{"sea.vert", "sea.frag", "NO_MIRROR"};
    gl::Program mirroring_{"sea.vert", "sea.frag"};
    gl::Program close_{"sea.vert", "sea.frag", "CLOSE"};
    gl::Program besideShip_{"sea.vert", "sea.frag", "BESIDE_SHIP"};
    gl::Program skirt_{"sea.vert", "sea.frag", "SKIRT"};
    gl::Texture broadWater_;
    gl::Texture fineWater_;
    gl::Texture terms_;
    SeaMesh mesh_;
    PatchGrid grid_{SeaMesh::cellsPerSide};
    PatchGrid farGrid_{SeaMesh::farCellsPerSide};
    MeshBuffers railOutline_;
};

}  // namespace storm
