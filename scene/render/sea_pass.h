#pragma once

#include "scene/model/marks.h"
#include "scene/render/sea_mesh.h"
#include "scene/render/shadow.h"
#include "scene/render/term_table.h"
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
        const Shadow& shadow;
    };

    explicit SeaPass(std::span<const Image> ripples);
    void gather(const Take& take);
    void draw(const Take& take, const Surroundings& surroundings);

private:
    void drawZone(Painter& painter, SeaMesh::Zone zone);
    const gl::Program& use(gl::SwitchedProgram& variant, const Take& take, const Surroundings& surroundings);

    gl::SwitchedProgram open_{"sea/sea.vert", "sea/sea.frag", "SHADES_EACH_PIXEL"};
    gl::SwitchedProgram withShip_{"sea/sea.vert", "sea/sea.frag", "SHADES_EACH_PIXEL", "WITH_SHIP"};
    gl::SwitchedProgram skirt_{"sea/skirt.vert", "sea/sea.frag", "SHADES_EACH_PIXEL", "SKIRT"};
    gl::Sampler nearest_ = gl::sampler(GL_NEAREST);
    gl::Sampler linear_ = gl::sampler(GL_LINEAR);
    gl::Sampler mipmapped_ = gl::sampler(GL_LINEAR_MIPMAP_LINEAR);
    Tiling ripples_;
    TermTable terms_;
    Marks marks_;
    SeaMesh mesh_;
    std::array<PatchGrid, 3> grids_ = {PatchGrid(2), PatchGrid(4), PatchGrid(8)};
    MeshBuffers railOutline_;
};

}  // namespace storm
