#include "scene/render/sea/sea_probe.h"

#include <cstddef>

#include "scene/render/gl/draw_submitter.h"
#include "scene/render/gl/gl.h"
#include "scene/render/gl/program.h"
#include "scene/render/gl/render_target.h"
#include "scene/render/sea/sea_mesh.h"
#include "scene/render/sea/term_table.h"
#include "scene/render/uniforms.h"

namespace storm {
namespace {

/// Calls `draw`, and returns what transform feedback has recorded.
template <class Draw>
std::vector<glm::vec3> captureFeedback(GLenum primitive, std::size_t vertexCount, Draw draw) {
    // Drawing needs a complete framebuffer, even when nothing reaches it.
    gl::RenderTarget unused;
    unused.begin({1, 1});

    std::vector<glm::vec3> outputs(vertexCount);
    const gl::Buffer buffer;
    gl::uploadBuffer(GL_TRANSFORM_FEEDBACK_BUFFER, buffer, outputs, GL_STREAM_READ);
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffer.name());
    glEnable(GL_RASTERIZER_DISCARD);
    glBeginTransformFeedback(primitive);
    draw();
    glEndTransformFeedback();
    glDisable(GL_RASTERIZER_DISCARD);
    glGetBufferSubData(GL_TRANSFORM_FEEDBACK_BUFFER, 0, static_cast<GLsizeiptr>(vertexCount * sizeof(glm::vec3)),
                       outputs.data());
    return outputs;
}

}  // namespace

glm::vec3 sampleOnGpu(const Sea& sea, glm::dvec2 point) {
    TermTable terms;
    terms.update(sea);
    gl::Program probe("sea/probe.vert", "lib/nothing.frag", "heightAndSlope");
    gl::ActiveProgram program = probe.use();
    terms.bind(program);
    program.set("point", glm::vec2(point));
    program.set("rest", glm::vec2(sea.at(point).rest));
    const gl::VertexArray emptyArray;
    glBindVertexArray(emptyArray.name());
    return captureFeedback(GL_POINTS, 1, [] { glDrawArrays(GL_POINTS, 0, 1); }).front();
}

std::vector<glm::vec3> drawnSurface(const Frame& frame, const RenderSettings& settings) {
    const SceneBlock scene = describeScene(frame, settings);
    const gl::Buffer sceneBuffer;
    uploadSceneBlock(scene, sceneBuffer);
    SeaMesh mesh;
    mesh.update(frame, scene, settings.quality);

    gl::Program probe("sea/sea.vert", "lib/nothing.frag", "position");
    gl::ActiveProgram program = probe.use();
    mesh.bind(program);
    DrawSubmitter submitter;
    std::vector<glm::vec3> corners;
    for (const SeaPatches::Batch& batch : mesh.batches()) {
        const std::size_t count = 3 * batch.triangles * batch.patches.size();
        if (count == 0) continue;
        const std::vector<glm::vec3> drawn = captureFeedback(GL_TRIANGLES, count, [&] { mesh.draw(submitter, batch); });
        corners.insert(corners.end(), drawn.begin(), drawn.end());
    }
    return corners;
}

}  // namespace storm
