#include "scene/render/gl/draw_submitter.h"

#include <cstdint>

namespace storm {

void DrawSubmitter::drawIndexed(const gl::VertexArray& array, const IndexedDraw& draw) {
    if (draw.triangles == 0 || draw.instances == 0) return;
    if (draw.cullsBackFaces) glEnable(GL_CULL_FACE);
    glBindVertexArray(array.name());
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(3 * draw.triangles), GL_UNSIGNED_INT,
                            gl::bufferOffset(3 * draw.firstTriangle * sizeof(std::uint32_t)),
                            static_cast<GLsizei>(draw.instances));
    glDisable(GL_CULL_FACE);
    count(draw.triangles * draw.instances);
}

void DrawSubmitter::drawTriangles(int triangles) {
    glBindVertexArray(emptyArray_.name());
    glDrawArrays(GL_TRIANGLES, 0, 3 * triangles);
    count(static_cast<std::size_t>(triangles));
}

void DrawSubmitter::drawQuad() {
    glBindVertexArray(emptyArray_.name());
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    count(2);
}

void DrawSubmitter::drawFullscreenTriangle() { drawTriangles(1); }

void DrawSubmitter::resetCounts() {
    drawCalls_ = 0;
    triangles_ = 0;
}

void DrawSubmitter::count(std::size_t triangles) {
    ++drawCalls_;
    triangles_ += triangles;
}

}  // namespace storm
