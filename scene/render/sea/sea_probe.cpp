#include "scene/render/sea/sea_probe.h"

#include "scene/render/gl/render_target.h"
#include "scene/render/sea/sea_mesh.h"

namespace storm {
namespace {

template <class Draw>
std::vector<glm::vec3> record(GLenum primitive, std::size_t vertexCount, Draw draw) {
    // Drawing needs a complete framebuffer, even when nothing reaches it.
    gl::RenderTarget unused;
    unused.begin({1, 1});

    std::vector<glm::vec3> outputs(vertexCount);
    const gl::Buffer buffer;
    gl::fill(GL_TRANSFORM_FEEDBACK_BUFFER, buffer, outputs, GL_STREAM_READ);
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
    terms.fill(sea);
    gl::Program program("sea/probe.vert", "lib/nothing.frag", "heightAndSlope");
    terms.bind(program.use());
    program.set("point", glm::vec2(point));
    program.set("rest", glm::vec2(sea.at(point).rest));
    const gl::VertexArray noVertices;
    glBindVertexArray(noVertices.name());
    return record(GL_POINTS, 1, [] { glDrawArrays(GL_POINTS, 0, 1); }).front();
}

std::vector<glm::vec3> drawnSurface(const Frame& frame, const RenderSettings& target) {
    const SceneBlock scene = describeScene(frame, target);
    const gl::Buffer block;
    uploadSceneBlock(scene, block);
    SeaMesh mesh;
    mesh.fill(frame, scene, target.quality);

    gl::Program program("sea/sea.vert", "lib/nothing.frag", "position");
    mesh.bind(program.use("SHADES_EACH_PIXEL"));
    DrawStats stats;
    std::vector<glm::vec3> corners;
    for (const SeaPatches::Batch& batch : mesh.batches()) {
        const std::size_t count = 3 * batch.triangles * batch.patches.size();
        if (count > 0)
            std::ranges::copy(record(GL_TRIANGLES, count, [&] { mesh.draw(stats, batch); }),
                              std::back_inserter(corners));
    }
    return corners;
}

}  // namespace storm
