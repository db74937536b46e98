#pragma once

#include <optional>

#include "scene/model/assets.h"
#include "scene/render/cell_grid.h"
#include "scene/render/layers.h"
#include "scene/render/painter.h"
#include "scene/render/program.h"
#include "scene/render/renderer.h"
#include "scene/render/uniforms.h"

namespace storm {

/// From linear light to the finished picture.
class PostPass {
public:
    struct Source {
        Layers layers;
        const gl::Texture& glow;
        /// Below 1, the picture is laid over what the target holds.
        double opacity = 1;
    };

    explicit PostPass(std::shared_future<ShipModel> ship);
    /// Chooses where the next `draw` smooths edges.
    void findEdges(const Frame& frame, const SceneBlock& scene, const Target& target);
    void draw(Painter& painter, const Grade& grade, const Source& source, const Target& target);
    Histogram histogram(Painter& painter, const Source& source);

private:
    void paint(Painter& painter, gl::Program& program, std::span<const CellGrid::Square> squares, const Source& source,
               glm::ivec2 size, const Crop& crop);
    void bake(const Grade& grade);

    std::shared_future<ShipModel> ship_;
    gl::Program plain_{"post.vert", "post.frag"};
    gl::Program plainOverSky_{"post.vert", "post.frag", "SKY"};
    gl::Program smoothingOverSky_{"post.vert", "post.frag", "SMOOTH_EDGES SKY"};
    gl::Program smoothing_{"post.vert", "post.frag", "SMOOTH_EDGES"};
    /// Made when it is first needed, which for most runs is never.
    std::optional<gl::Program> ungraded_;
    gl::Canvas thumbnail_;
    gl::VertexArray vertexArray_;
    gl::Buffer squares_;
    CellGrid cells_;
    /// As long as OpenGL 3.3 lets it be. It is read faster than a texture.
    std::array<glm::vec3, 240> gradeTable_ = {};
    Grade baked_;
};

}  // namespace storm
