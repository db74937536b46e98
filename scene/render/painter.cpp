#include "scene/render/painter.h"

#include <cassert>

#include "scene/render/renderer.h"

namespace storm {
namespace {

constexpr std::size_t mostQuads = 4096;

}  // namespace

MeshBuffers::MeshBuffers(const Mesh& mesh)
    : sheetIndexCount(mesh.sheetIndices.size()),
      shellIndexCount(mesh.shellIndices.size()),
      closedIndexCount(mesh.closedIndices.size()) {
    std::vector<std::uint32_t> all = mesh.sheetIndices;
    for (const auto* more : {&mesh.shellIndices, &mesh.closedIndices})
        all.insert(all.end(), more->begin(), more->end());
    glBindVertexArray(vertexArray.name());
    gl::fill(GL_ARRAY_BUFFER, vertices, mesh.vertices);
    gl::fill(GL_ELEMENT_ARRAY_BUFFER, indices, all);
    gl::layOut({3, 3, 2, 3, 4, 4, 1});
    static_assert(sizeof(Vertex) == 20 * sizeof(float));
}

Painter::Painter() : isSoftware_(isSoftwareDriver()) {
    std::vector<std::uint32_t> indices;
    for (std::uint32_t quad = 0; quad < mostQuads; ++quad) {
        for (const std::uint32_t corner : {0U, 1U, 2U, 2U, 1U, 3U}) indices.push_back(4 * quad + corner);
    }
    glBindVertexArray(noVertices_.name());
    gl::fill(GL_ELEMENT_ARRAY_BUFFER, quadIndices_, indices);
}

void Painter::beginFrame(bool timesPasses) {
    costs_ = {};
    passStart_.reset();
    if (!timesPasses) return;
    glFinish();
    passStart_ = std::chrono::steady_clock::now();
}

void Painter::finish(Pass pass) {
    if (!passStart_) return;
    glFinish();
    const auto now = std::chrono::steady_clock::now();
    costs_.passMilliseconds[static_cast<std::size_t>(pass)] +=
        std::chrono::duration<double, std::milli>(now - *std::exchange(passStart_, now)).count();
}

void Painter::settle() const {
    if (!isSoftware_) return;
    GLsync drawn = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    // Two of the driver's threads often wake on one core. Each time this one naps, Linux may move one over here.
    constexpr GLuint64 napNanoseconds = 1'000'000;
    while (glClientWaitSync(drawn, GL_SYNC_FLUSH_COMMANDS_BIT, napNanoseconds) == GL_TIMEOUT_EXPIRED) continue;
    glDeleteSync(drawn);
}

void Painter::drawLooseTriangles(std::size_t triangles) {
    glBindVertexArray(noVertices_.name());
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(3 * triangles));
    count(triangles);
}

void Painter::drawQuads(std::size_t quads, const gl::VertexArray& vertices) {
    assert(quads <= mostQuads);
    glBindVertexArray(vertices.name());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, quadIndices_.name());
    drawIndexed(vertices, 6 * quads);
}

void Painter::drawPoints(std::size_t points, const gl::VertexArray& vertices) {
    glEnable(GL_PROGRAM_POINT_SIZE);
    glBindVertexArray(vertices.name());
    glDrawArrays(GL_POINTS, 0, static_cast<GLsizei>(points));
    count(0);
}

void Painter::drawSheetsAndShells(const MeshBuffers& mesh) {
    drawOutsides(mesh, mesh.shellIndexCount, mesh.sheetIndexCount);
    drawIndexed(mesh.vertexArray, mesh.sheetIndexCount);
}

void Painter::drawClosedShapes(const MeshBuffers& mesh) {
    drawOutsides(mesh, mesh.closedIndexCount, mesh.sheetIndexCount + mesh.shellIndexCount);
}

void Painter::drawOutsides(const MeshBuffers& mesh, std::size_t indexCount, std::size_t firstIndex) {
    glEnable(GL_CULL_FACE);
    drawIndexed(mesh.vertexArray, indexCount, 1, firstIndex);
    glDisable(GL_CULL_FACE);
}

void Painter::drawIndexed(const gl::VertexArray& vertices, std::size_t indexCount, std::size_t instances,
                          std::size_t firstIndex) {
    if (indexCount * instances == 0) return;
    glBindVertexArray(vertices.name());
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(indexCount), GL_UNSIGNED_INT,
                            gl::offsetOf(firstIndex * sizeof(std::uint32_t)), static_cast<GLsizei>(instances));
    count(indexCount / 3 * instances);
}

void Painter::count(std::size_t triangles) {
    ++costs_.drawCalls;
    costs_.triangles += triangles;
}

}  // namespace storm
