#pragma once

#include "scene/assets/mesh.h"
#include "scene/render/gl/draw_stats.h"

// Triangles on the GPU.
namespace storm {

struct Geometry {
    /// `layout` has the number of floats in each attribute of a vertex.
    explicit Geometry(std::initializer_list<int> layout) { gl::layOut(array, vertices, layout); }

    void index(std::span<const std::uint32_t> corners) const {
        glBindVertexArray(array.name());
        gl::fill(GL_ELEMENT_ARRAY_BUFFER, indices, corners);
    }

    gl::VertexArray array;
    gl::Buffer vertices;
    gl::Buffer indices;
};

/// The triangles of a mesh's sheets come before those of its shapes that have only an outside.
class MeshBuffers {
public:
    explicit MeshBuffers(const Mesh& mesh = {}) { fill(mesh); }

    void fill(const Mesh& mesh) {
        std::vector<std::uint32_t> all = mesh.sheetIndices;
        all.insert(all.end(), mesh.shellIndices.begin(), mesh.shellIndices.end());
        all.insert(all.end(), mesh.closedIndices.begin(), mesh.closedIndices.end());
        geometry_.index(all);
        gl::fill(GL_ARRAY_BUFFER, geometry_.vertices, mesh.vertices);
        twoSided_ = mesh.sheetIndices.size() / 3;
        oneSided_ = all.size() / 3 - twoSided_;
    }

    void draw(DrawStats& stats) const {
        stats.draw(geometry_.array, twoSided_);
        stats.draw(geometry_.array, oneSided_, true, twoSided_);
    }

private:
    static_assert(sizeof(Vertex) == 17 * sizeof(float));
    Geometry geometry_{3, 3, 2, 3, 4, 1, 1};
    std::size_t twoSided_ = 0;
    std::size_t oneSided_ = 0;
};

/// Items that a shader turns into a quad each. Every corner gets a copy, since software drivers are slow to instance.
template <class Item, int... Layout>
class QuadBatch {
public:
    /// With 1 for `copies`, the items are the corners themselves.
    QuadBatch& upload(std::span<const Item> items, std::size_t copies = 4) {
        corners_.clear();
        for (const Item& item : items) corners_.insert(corners_.end(), copies, item);
        gl::fill(GL_ARRAY_BUFFER, geometry_.vertices, corners_, GL_DYNAMIC_DRAW);
        if (corners_.size() <= indexed_) return *this;
        std::vector<std::uint32_t> indices;
        for (std::uint32_t at = 0; at < corners_.capacity(); at += 4)
            indices.insert(indices.end(), {at, at + 1, at + 2, at + 2, at + 1, at + 3});
        geometry_.index(indices);
        checkDriver();
        indexed_ = corners_.capacity();
        return *this;
    }

    void draw(DrawStats& stats) const { stats.draw(geometry_.array, corners_.size() / 2); }

private:
    Geometry geometry_{Layout...};
    std::vector<Item> corners_;
    std::size_t indexed_ = 0;
};

}  // namespace storm
