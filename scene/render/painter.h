#pragma once

#include "scene/model/mesh.h"
#include "scene/render/gl.h"
#include "scene/render/target.h"
#include "scene/sim/fixed_list.h"

namespace storm {

/// A mesh on the GPU. The indices of its sheets come before those of the shapes that have only an outside.
struct MeshBuffers {
    explicit MeshBuffers(const Mesh& mesh = {}) { fill(mesh); }
    void fill(const Mesh& mesh);

    gl::VertexArray vertexArray;
    gl::Buffer vertices;
    gl::Buffer indices;
    std::size_t sheetIndexCount = 0;
    std::size_t outsideIndexCount = 0;
};

/// Issues every draw call, and keeps count of what the frame costs.
class Painter {
public:
    Painter();

    void beginCounting(bool timesPasses);
    /// Books the time since the last pass, if passes are timed.
    void endPass(Pass pass);
    /// If passes are timed, it waits for the driver.
    DrawCosts endCounting();

    /// One triangle over the whole viewport.
    void fillViewport() { drawLooseTriangles(1); }
    /// Triangles and quads for a shader that makes them from the vertex's number, with or without vertex data.
    void drawLooseTriangles(std::size_t triangles);
    void drawQuads(std::size_t quads) { drawQuads(quads, noVertices_); }
    void drawQuads(std::size_t quads, const gl::VertexArray& vertices);
    void drawMesh(const MeshBuffers& mesh);
    void drawIndexed(const gl::VertexArray& vertices, std::size_t indexCount, std::size_t instances = 1,
                     std::size_t firstIndex = 0);

private:
    void count(std::size_t triangles);
    void stampTime();
    void bookTimes();

    gl::VertexArray noVertices_;
    gl::Buffer quadIndices_;
    DrawCosts costs_;
    bool timesPasses_ = false;
    /// The time before the first pass, and after each that has been drawn since.
    std::array<gl::Query, 32> timestamps_;
    FixedList<Pass, 31> timed_;
};

}  // namespace storm
