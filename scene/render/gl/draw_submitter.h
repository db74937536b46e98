#pragma once

#include <cstddef>

#include "scene/render/gl/gl.h"

namespace storm {

/// A range of the triangles that a vertex array's indices give.
struct IndexedDraw {
    std::size_t firstTriangle = 0;
    std::size_t triangles = 0;
    std::size_t instances = 1;
    bool cullsBackFaces = false;
};

/// Issues the renderer's draw calls, and counts them.
class DrawSubmitter {
public:
    void drawIndexed(const gl::VertexArray& array, const IndexedDraw& draw);

    /// These three have no vertex data. The vertex shader makes each corner from `gl_VertexID`.
    void drawTriangles(int triangles);
    void drawQuad();
    void drawFullscreenTriangle();

    void resetCounts();
    [[nodiscard]] std::size_t drawCalls() const { return drawCalls_; }
    [[nodiscard]] std::size_t triangles() const { return triangles_; }

private:
    void count(std::size_t triangles);

    /// A core profile needs a vertex array even when there are no attributes.
    gl::VertexArray emptyArray_;
    std::size_t drawCalls_ = 0;
    std::size_t triangles_ = 0;
};

}  // namespace storm
