#pragma once

#include <chrono>

#include "scene/model/mesh.h"
#include "scene/render/gl.h"
#include "scene/render/target.h"

namespace storm {

/// A mesh on the GPU. The indices of its sheets, shells and closed shapes follow each other.
struct MeshBuffers {
    explicit MeshBuffers(const Mesh& mesh);

    gl::VertexArray vertexArray;
    gl::Buffer vertices;
    gl::Buffer indices;
    std::size_t sheetIndexCount;
    std::size_t shellIndexCount;
    std::size_t closedIndexCount;
};

/// What light is kept in between passes. llvmpipe writes and reads fractions faster than half floats, and waits too
/// long for the memory of whole ones. See `SceneBlock::lightUnit`.
constexpr GLenum lightFormat(Quality quality) { return quality == Quality::High ? GL_RGBA16F : GL_RGBA16; }

/// Issues every draw call, and keeps count of what the frame costs.
class Painter {
public:
    Painter();

    void beginFrame(bool timesPasses);
    /// Books the time since the last pass, if passes are timed.
    void finish(Pass pass);
    /// Waits for a software driver, and does nothing on a GPU. It follows a picture that later draws will read, which
    /// llvmpipe would otherwise take for unfinished all through the frame, and stop for whenever it is bound.
    void settle() const;
    /// The same, with some work for the CPU while the driver is busy.
    template <class Work>
    void settle(Work meanwhile) const {
        if (isSoftware_) glFlush();
        meanwhile();
        settle();
    }
    [[nodiscard]] DrawCosts endFrame() const { return costs_; }

    /// One triangle over the whole viewport.
    void fillViewport() { drawLooseTriangles(1); }
    /// Triangles and quads for a shader that makes them from the vertex's number, with or without vertex data.
    void drawLooseTriangles(std::size_t triangles);
    void drawQuads(std::size_t quads) { drawQuads(quads, noVertices_); }
    void drawQuads(std::size_t quads, const gl::VertexArray& vertices);
    /// Their shader sets their size.
    void drawPoints(std::size_t points, const gl::VertexArray& vertices);
    void drawSheetsAndShells(const MeshBuffers& mesh);
    void drawClosedShapes(const MeshBuffers& mesh);
    void drawIndexed(const gl::VertexArray& vertices, std::size_t indexCount, std::size_t instances = 1,
                     std::size_t firstIndex = 0);

private:
    void drawOutsides(const MeshBuffers& mesh, std::size_t indexCount, std::size_t firstIndex);
    void count(std::size_t triangles);

    bool isSoftware_;
    gl::VertexArray noVertices_;
    gl::Buffer quadIndices_;
    DrawCosts costs_;
    std::optional<std::chrono::steady_clock::time_point> passStart_;
};

}  // namespace storm
