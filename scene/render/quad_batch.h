#pragma once

#include <vector>

#include "scene/render/painter.h"

namespace storm {

/// Items that a shader turns into a quad each. Every corner gets a copy, since software drivers are slow to instance.
template <class Item>
class QuadBatch {
public:
    /// `layout` has the number of floats in each of the item's attributes.
    QuadBatch(std::initializer_list<int> layout, std::size_t capacity) {
        corners_.reserve(4 * capacity);
        glBindVertexArray(vertexArray_.name());
        glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
        gl::layOut(layout);
    }

    void upload(std::span<const Item> items) {
        corners_.clear();
        for (const Item& item : items) corners_.insert(corners_.end(), 4, item);
        uploadCorners(corners_);
    }

    /// For quads whose corners differ.
    void uploadCorners(std::span<const Item> corners) {
        gl::fill(GL_ARRAY_BUFFER, buffer_, corners, GL_DYNAMIC_DRAW);
        quads_ = corners.size() / 4;
    }

    void draw(Painter& painter) const { painter.drawQuads(quads_, vertexArray_); }

private:
    gl::VertexArray vertexArray_;
    gl::Buffer buffer_;
    std::vector<Item> corners_;
    std::size_t quads_ = 0;
};

}  // namespace storm
