#include "scene/render/gl/gl.h"

#include <numeric>

namespace storm::gl {

void layOut(const VertexArray& array, const Buffer& buffer, std::initializer_list<int> sizes, GLuint attribute) {
    glBindVertexArray(array.name());
    glBindBuffer(GL_ARRAY_BUFFER, buffer.name());
    const GLsizei stride = std::accumulate(sizes.begin(), sizes.end(), 0) * static_cast<GLsizei>(sizeof(float));
    std::size_t offset = 0;
    for (const int size : sizes) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribPointer(attribute++, size, GL_FLOAT, GL_FALSE, stride, offsetOf(offset));
        offset += static_cast<std::size_t>(size) * sizeof(float);
    }
}

}  // namespace storm::gl
