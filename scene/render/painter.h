#pragma once

#include "scene/model/mesh.h"
#include "scene/model/textures.h"
#include "scene/render/gl.h"
#include "scene/render/target.h"

namespace storm {

/// A mesh on the GPU.
struct MeshBuffers {
    explicit MeshBuffers(const Mesh& mesh);

    gl::VertexArray vertexArray;
    gl::Buffer vertices;
    gl::Buffer indices;
    std::size_t indexCount;
};

/// A tiling texture with mipmaps.
gl::Texture uploadImage(const Image& image);

/// Issues every draw call, and counts them.
class Painter {
public:
    Painter();

    /// One triangle over the whole viewport.
    void fillViewport();
    /// Quads for a shader that makes them from the vertex's number, with or without vertex data.
    void drawQuads(std::size_t count) { drawQuads(count, noVertices_); }
    void drawQuads(std::size_t count, const gl::VertexArray& vertices);
    void drawTriangles(const gl::VertexArray& vertices, std::size_t indexCount, std::size_t instances = 1);

    DrawCounts takeCounts() { return std::exchange(counts_, {}); }

private:
    gl::VertexArray noVertices_;
    gl::Buffer quadIndices_;
    DrawCounts counts_;
};

}  // namespace storm
