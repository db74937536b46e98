#include "scene/render/painter.h"

namespace storm {
namespace {

constexpr std::size_t quadsPerBatch = 16384;

}  // namespace

MeshBuffers::MeshBuffers(const Mesh& mesh) : indexCount(mesh.indices.size()) {
    glBindVertexArray(vertexArray.name());
    gl::fill(GL_ARRAY_BUFFER, vertices, mesh.vertices);
    gl::fill(GL_ELEMENT_ARRAY_BUFFER, indices, mesh.indices);
    gl::layOut({3, 3, 2, 3, 4, 4, 1});
    static_assert(sizeof(Vertex) == 20 * sizeof(float));
}

gl::Texture uploadImage(const Image& image) {
    gl::Texture texture;
    gl::configure(texture, GL_LINEAR_MIPMAP_LINEAR, GL_REPEAT);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.side, image.side, 0, GL_RGBA, GL_UNSIGNED_BYTE, image.values.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
}

Painter::Painter() {
    std::vector<std::uint16_t> indices;
    for (std::size_t quad = 0; quad < quadsPerBatch; ++quad) {
        for (const std::size_t corner : {0U, 1U, 2U, 2U, 1U, 3U})
            indices.push_back(static_cast<std::uint16_t>(4 * quad + corner));
    }
    glBindVertexArray(noVertices_.name());
    gl::fill(GL_ELEMENT_ARRAY_BUFFER, quadIndices_, indices);
}

void Painter::fillViewport() {
    glBindVertexArray(noVertices_.name());
    glDrawArrays(GL_TRIANGLES, 0, 3);
    ++counts_.drawCalls;
    ++counts_.triangles;
}

void Painter::drawQuads(std::size_t count, const gl::VertexArray& vertices) {
    glBindVertexArray(vertices.name());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, quadIndices_.name());
    for (std::size_t first = 0; first < count; first += quadsPerBatch) {
        const std::size_t quads = std::min(count - first, quadsPerBatch);
        glDrawElementsBaseVertex(GL_TRIANGLES, static_cast<GLsizei>(6 * quads), GL_UNSIGNED_SHORT, nullptr,
                                 static_cast<GLint>(4 * first));
        ++counts_.drawCalls;
    }
    counts_.triangles += 2 * count;
}

void Painter::drawTriangles(const gl::VertexArray& vertices, std::size_t indexCount, std::size_t instances) {
    if (instances == 0) return;
    glBindVertexArray(vertices.name());
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(indexCount), GL_UNSIGNED_INT, nullptr,
                            static_cast<GLsizei>(instances));
    ++counts_.drawCalls;
    counts_.triangles += indexCount / 3 * instances;
}

}  // namespace storm
