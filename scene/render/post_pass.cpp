#include "scene/render/post_pass.h"

#include "scene/params/grading.h"
#include "scene/render/hard_edges.h"

namespace storm {

PostPass::PostPass(std::shared_future<ShipModel> ship) : ship_(std::move(ship)) {
    // OpenGL promises only points of one pixel, though desktop drivers all draw far larger ones.
    std::array<GLfloat, 2> pointSizes = {};
    glGetFloatv(GL_POINT_SIZE_RANGE, pointSizes.data());
    if (pointSizes[1] < CellGrid::largestSquare)
        throw std::runtime_error("the graphics driver cannot draw points of 64 pixels");

    glBindVertexArray(vertexArray_.name());
    glBindBuffer(GL_ARRAY_BUFFER, squares_.name());
    gl::layOut({3});
    baked_.curve.points.reserve(Curve::maxPoints);
    bake(baked_);
}

void PostPass::findEdges(const Frame& frame, const SceneBlock& scene, const Target& target) {
    cells_.reset(target.size);
    if (target.quality == Quality::Standard) markHardEdges(cells_, frame, scene, ship_.get());
}

void PostPass::draw(Painter& painter, const Grade& grade, const Source& source, const Target& target) {
    if (baked_ != grade) bake(grade);
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    if (source.opacity < 1) gl::drawBlended();

    const Crop crop = target.inPicture();
    const float skyFloor = source.layers.skyFloor * static_cast<float>(target.size.y);
    for (const bool withEdges : {true, false}) {
        const std::span<CellGrid::Square> squares = cells_.cover(withEdges);
        const auto low = std::partition(squares.begin(), squares.end(),
                                        [&](CellGrid::Square square) { return square.y + square.z / 2 > skyFloor; });
        paint(painter, withEdges ? smoothingOverSky_ : plainOverSky_, {squares.begin(), low}, source, target.size,
              crop);
        paint(painter, withEdges ? smoothing_ : plain_, {low, squares.end()}, source, target.size, crop);
    }
    gl::drawFlat();
}

Histogram PostPass::histogram(Painter& painter, const Source& source) {
    constexpr int side = 96;
    if (!ungraded_) ungraded_.emplace("post.vert", "post.frag", "UNGRADED SKY");
    thumbnail_.begin({side, side}, GL_RGBA8);
    cells_.reset(thumbnail_.size());
    paint(painter, *ungraded_, cells_.cover(false), source, thumbnail_.size(), {{}, thumbnail_.size()});

    std::array<glm::u8vec4, std::size_t{side}* side> pixels = {};
    glReadPixels(0, 0, side, side, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    Histogram counts = {};
    for (const glm::u8vec4 pixel : pixels) {
        for (const int root : {pixel.r, pixel.g, pixel.b}) {
            ++counts[static_cast<std::size_t>(displayValueOf(root / 255.0) * (counts.size() - 0.5))];
        }
    }
    return counts;
}

void PostPass::paint(Painter& painter, gl::Program& program, std::span<const CellGrid::Square> squares,
                     const Source& source, glm::ivec2 size, const Crop& crop) {
    if (squares.empty()) return;
    // A point whose centre is outside the viewport would be dropped whole.
    glViewport(0, 0, cells_.extent().x, cells_.extent().y);
    const glm::vec2 whole = crop.pictureSize;
    // llvmpipe reads the nearest texel in half the time of a texelFetch.
    gl::configure(source.layers.front.texture(), GL_NEAREST, GL_CLAMP_TO_EDGE);
    gl::configure(source.layers.sky, GL_LINEAR, GL_CLAMP_TO_EDGE);
    program.use();
    program.set("sceneTexture", source.layers.front.texture());
    program.set("skyTexture", source.layers.sky);
    program.set("holdAndSkyFloor", glm::vec4(source.layers.hold, source.layers.skyFloor));
    program.set("bloomTexture", source.glow);
    program.set("gradeTable", gradeTable_);
    program.set("extent", glm::vec2(cells_.extent()));
    program.set("region", glm::vec4(glm::vec2(crop.origin) / whole, glm::vec2(size) / whole));
    program.set("settings", glm::vec3(baked_.saturation, baked_.vignette, source.opacity));
    program.set("pixelSize", 1.0F / glm::vec2(size));
    gl::fill(GL_ARRAY_BUFFER, squares_, squares, GL_STREAM_DRAW);
    painter.drawPoints(squares.size(), vertexArray_);
}

void PostPass::bake(const Grade& grade) {
    for (std::size_t i = 0; i < gradeTable_.size(); ++i) {
        gradeTable_[i] =
            gradeValue(grade, displayValueOf(static_cast<double>(i) / static_cast<double>(gradeTable_.size() - 1)));
    }
    baked_ = grade;
}

}  // namespace storm
