#include "scene/render/gl/geometry.h"

#include "scene/render/gl/driver.h"

namespace storm {

Geometry::Geometry(std::initializer_list<int> layout) { gl::setVertexLayout(array, vertexBuffer, layout); }

void Geometry::uploadIndices(std::span<const std::uint32_t> indices) const {
    glBindVertexArray(array.name());
    gl::uploadBuffer(GL_ELEMENT_ARRAY_BUFFER, indexBuffer, indices);
}

void Geometry::uploadQuadIndices(std::size_t vertexCount) const {
    std::vector<std::uint32_t> indices;
    for (std::uint32_t first = 0; first < vertexCount; first += 4)
        indices.insert(indices.end(), {first, first + 1, first + 2, first + 2, first + 1, first + 3});
    uploadIndices(indices);
    checkDriver();
}

MeshBuffers::MeshBuffers(const Mesh& mesh) : geometry_{3, 3, 2, 3, 4, 1, 1} {
    static_assert(sizeof(Vertex) == 17 * sizeof(float), "the layout above must list the members of Vertex");
    upload(mesh);
}

void MeshBuffers::upload(const Mesh& mesh) {
    std::vector<std::uint32_t> indices = mesh.sheetIndices;
    indices.insert(indices.end(), mesh.shellIndices.begin(), mesh.shellIndices.end());
    indices.insert(indices.end(), mesh.closedIndices.begin(), mesh.closedIndices.end());
    geometry_.uploadIndices(indices);
    gl::uploadBuffer(GL_ARRAY_BUFFER, geometry_.vertexBuffer, mesh.vertices);
    twoSidedTriangles_ = mesh.sheetIndices.size() / 3;
    oneSidedTriangles_ = indices.size() / 3 - twoSidedTriangles_;
}

void MeshBuffers::draw(DrawSubmitter& submitter) const {
    submitter.drawIndexed(geometry_.array, {.triangles = twoSidedTriangles_});
    submitter.drawIndexed(
        geometry_.array,
        {.firstTriangle = twoSidedTriangles_, .triangles = oneSidedTriangles_, .cullsBackFaces = true});
}

}  // namespace storm
