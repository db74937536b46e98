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
        gl::fill(GL_ARRAY_BUFFER, buffer_, corners_, GL_DYNAMIC_DRAW);
    }

    void draw(Painter& painter) const { painter.drawQuads(corners_.size() / 4, vertexArray_); }

private:
    gl::VertexArray vertexArray_;
    gl::Buffer buffer_;
    std::vector<Item> corners_;
};

}  // namespace storm
