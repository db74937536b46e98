#include "scene/render/painter.h"

#include <cassert>

namespace storm {
namespace {

constexpr std::size_t mostQuads = 4096;

}  // namespace

void MeshBuffers::fill(const Mesh& mesh) {
    sheetIndexCount = mesh.sheetIndices.size();
    outsideIndexCount = mesh.shellIndices.size() + mesh.closedIndices.size();
    std::vector<std::uint32_t> all = mesh.sheetIndices;
    for (const auto* more : {&mesh.shellIndices, &mesh.closedIndices})
        all.insert(all.end(), more->begin(), more->end());
    glBindVertexArray(vertexArray.name());
    gl::fill(GL_ARRAY_BUFFER, vertices, mesh.vertices);
    gl::fill(GL_ELEMENT_ARRAY_BUFFER, indices, all);
    gl::layOut({3, 3, 2, 3, 4, 1, 1});
    static_assert(sizeof(Vertex) == 17 * sizeof(float));
}

Painter::Painter() {
    std::vector<std::uint32_t> indices;
    for (std::uint32_t quad = 0; quad < mostQuads; ++quad) {
        for (const std::uint32_t corner : {0U, 1U, 2U, 2U, 1U, 3U}) indices.push_back(4 * quad + corner);
    }
    glBindVertexArray(noVertices_.name());
    gl::fill(GL_ELEMENT_ARRAY_BUFFER, quadIndices_, indices);
}

void Painter::beginCounting(bool timesPasses) {
    costs_ = {};
    timed_.clear();
    timesPasses_ = timesPasses;
    if (timesPasses_) stampTime();
}

void Painter::endPass(Pass pass) {
    // The driver can draw this pass while the next is set up.
    glFlush();
    if (!timesPasses_) return;
    timed_.push(pass);
    stampTime();
    if (timed_.size() + 1 == timestamps_.size()) bookTimes();
}

DrawCosts Painter::endCounting() {
    if (std::exchange(timesPasses_, false)) bookTimes();
    return costs_;
}

void Painter::stampTime() {
    glQueryCounter(timestamps_[timed_.size()].name(), GL_TIMESTAMP);
    // A software driver takes each part of the screen through all passes in turn, unless it is made to finish each.
    if (isSoftwareDriver()) awaitDriver();
}

void Painter::bookTimes() {
    const auto milliseconds = [this](std::size_t index) {
        GLuint64 nanoseconds = 0;
        glGetQueryObjectui64v(timestamps_[index].name(), GL_QUERY_RESULT, &nanoseconds);
        return static_cast<double>(nanoseconds) / 1e6;
    };
    for (std::size_t i = 0; i < timed_.size(); ++i)
        costs_.passMilliseconds[static_cast<std::size_t>(timed_[i])] += milliseconds(i + 1) - milliseconds(i);
    std::swap(timestamps_.front(), timestamps_[timed_.size()]);
    timed_.clear();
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

void Painter::drawMesh(const MeshBuffers& mesh) {
    drawIndexed(mesh.vertexArray, mesh.sheetIndexCount);
    glEnable(GL_CULL_FACE);
    drawIndexed(mesh.vertexArray, mesh.outsideIndexCount, 1, mesh.sheetIndexCount);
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
