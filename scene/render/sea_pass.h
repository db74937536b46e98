#pragma once

#include "scene/model/assets.h"
#include "scene/render/painter.h"
#include "scene/render/sea_mesh.h"
#include "scene/render/tiling.h"

namespace storm {

/// The grid of one patch, and the list of patches to repeat it over.
class PatchGrid {
public:
    explicit PatchGrid(std::uint32_t cellsPerSide);
    void draw(Painter& painter, std::span<const SeaMesh::Patch> patches);
    [[nodiscard]] std::uint32_t cellsPerSide() const { return cellsPerSide_; }

private:
    std::uint32_t cellsPerSide_;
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
    /// Chooses the mesh.
    void prepare(const Frame& frame, const SceneBlock& scene, const Target& target);
    /// The water between the eye and the ship, and then all the rest.
    void drawFront(Painter& painter, const Frame& frame, const SceneBlock& scene, const Surroundings& surroundings);
    void drawBack(Painter& painter, const Frame& frame, const SceneBlock& scene, const Surroundings& surroundings);

private:
    void drawZone(Painter& painter, SeaMesh::Zone zone);
    gl::Program& use(TilingProgram& variant, const Frame& frame, const SceneBlock& scene,
                     const Surroundings& surroundings);

    Quality quality_ = Quality::Standard;
    TilingProgram open_{"sea.vert", "sea.frag", "NO_MIRROR"};
    TilingProgram mirroring_{"sea.vert", "sea.frag"};
    TilingProgram close_{"sea.vert", "sea.frag", "CLOSE"};
    TilingProgram besideShip_{"sea.vert", "sea.frag", "BESIDE_SHIP"};
    TilingProgram skirt_{"sea.vert", "sea.frag", "SKIRT"};
    Tiling water_;
    gl::Texture terms_;
    SeaMesh mesh_;
    std::array<PatchGrid, 3> grids_ = {PatchGrid(2), PatchGrid(4), PatchGrid(8)};
    MeshBuffers railOutline_;
};

}  // namespace storm
