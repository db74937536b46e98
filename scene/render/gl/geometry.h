#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <vector>

#include "scene/assets/mesh.h"
#include "scene/render/gl/draw_submitter.h"
#include "scene/render/gl/gl.h"

// Triangles on the GPU.
namespace storm {

/// A vertex array with its vertex buffer and its index buffer.
struct Geometry {
    /// `layout` has the number of floats in each attribute of a vertex.
    explicit Geometry(std::initializer_list<int> layout);

    void uploadIndices(std::span<const std::uint32_t> indices) const;
    /// Makes two triangles of every four vertices.
    void uploadQuadIndices(std::size_t vertexCount) const;

    gl::VertexArray array;
    gl::Buffer vertexBuffer;
    gl::Buffer indexBuffer;
};

/// A Mesh on the GPU.
class MeshBuffers {
public:
    explicit MeshBuffers(const Mesh& mesh = {});

    void upload(const Mesh& mesh);
    void draw(DrawSubmitter& submitter) const;

private:
    Geometry geometry_;
    /// The two-sided triangles come first in the index buffer.
    std::size_t twoSidedTriangles_ = 0;
    std::size_t oneSidedTriangles_ = 0;
};

/// A list of quads that is uploaded often. `Layout` has the number of floats in each attribute of an `Item`.
template <class Item, int... Layout>
class QuadBatch {
public:
    /// The vertex shader expands each item to a quad. Each corner gets a copy of the item, since instancing is slow in
    /// software drivers.
    void uploadQuads(std::span<const Item> quads) {
        vertices_.clear();
        for (const Item& quad : quads) vertices_.insert(vertices_.end(), 4, quad);
        uploadVertices();
    }

    /// Every four items are the corners of one quad.
    void uploadCorners(std::span<const Item> corners) {
        vertices_.assign(corners.begin(), corners.end());
        uploadVertices();
    }

    void draw(DrawSubmitter& submitter) const {
        submitter.drawIndexed(geometry_.array, {.triangles = vertices_.size() / 2});
    }

private:
    void uploadVertices() {
        gl::uploadBuffer(GL_ARRAY_BUFFER, geometry_.vertexBuffer, vertices_, GL_DYNAMIC_DRAW);
        if (vertices_.size() <= indexedVertices_) return;
        // Twice as many as are needed now, so that a growing list seldom needs new indices.
        geometry_.uploadQuadIndices(2 * vertices_.size());
        indexedVertices_ = 2 * vertices_.size();
    }

    Geometry geometry_{Layout...};
    std::vector<Item> vertices_;
    std::size_t indexedVertices_ = 0;
};

}  // namespace storm
