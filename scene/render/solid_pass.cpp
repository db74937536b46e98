#include "scene/render/solid_pass.h"

#include <glm/gtx/transform.hpp>

namespace storm {
namespace {

constexpr int shadowSide = 512;
constexpr int mirrorSide = 192;

/// From 0 in a calm toward 1 in a gale.
double windPressure(const Preset& preset) { return 1 - std::exp(-preset.wind.speed / 9); }

void drawPosed(Painter& painter, const gl::Program& program, const MeshBuffers& mesh,
               std::span<const glm::mat4> bones) {
    program.set("bones", bones);
    painter.drawTriangles(mesh.vertexArray, mesh.indexCount);
}

}  // namespace

SolidPass::SolidPass(const ShipModel& ship) : ship_(ship.mesh), silhouetteIndices_(ship.silhouetteIndices) {
    const std::vector<Image> layers = materialTextures();
    const int side = layers.front().side;
    gl::configure(patterns_, GL_LINEAR_MIPMAP_LINEAR, GL_REPEAT, GL_TEXTURE_2D_ARRAY);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, side, side, static_cast<GLsizei>(layers.size()), 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, nullptr);
    int index = 0;
    for (const Image& layer : layers) {
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, index++, side, side, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                        layer.values.data());
    }
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    glTexParameterf(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_LOD_BIAS, -0.5F);

    // Outside the map there is no shadow.
    gl::configure(shadow_.texture(), GL_LINEAR, GL_CLAMP_TO_BORDER);
    glTexParameterfv(GL_TEXTURE_2D, GL_TEXTURE_BORDER_COLOR, std::array<float, 4>{1, 1, 1, 1}.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
}

void SolidPass::prepare(Painter& painter, const Frame& frame, const SceneBlock& scene) {
    const auto drawSilhouette = [&](gl::Program& program, const glm::mat4& projection) {
        if (!frame.preset->ship.visible) return;
        begin(program, frame, projection);
        program.set("bones", scene.shipToWorld);
        painter.drawTriangles(ship_.vertexArray, silhouetteIndices_);
    };
    shadow_.begin({shadowSide, shadowSide});
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    drawSilhouette(depthOnly_, scene.shadowProjection);
    glDisable(GL_DEPTH_TEST);

    mirror_.begin({mirrorSide, mirrorSide});
    glClearBufferfv(GL_COLOR, 0, std::array<float, 4>{}.data());
    drawSilhouette(silhouette_, scene.mirrorProjection);
}

void SolidPass::draw(Painter& painter, const Frame& frame, const SceneBlock& scene) {
    for (gl::Program* program : {&skinned_, &rigid_}) {
        begin(*program, frame, scene.viewProjection);
        program->set("patterns", patterns_, GL_TEXTURE_2D_ARRAY);
        program->set("shadowMap", shadow_.texture());
    }
    for (const Bolt& bolt : frame.volley.bolts) {
        const glm::dvec3 position = bolt.positionAt(frame.clock.time);
        drawPosed(painter, rigid_, bolt_,
                  std::array{heading(position, bolt.positionAt(frame.clock.time + 0.01) - position)});
    }
    if (frame.preset->ship.visible) {
        drawPosed(painter, rigid_, ship_, std::array{scene.shipToWorld});
        drawFlag(painter, frame, scene);
    }

    skinned_.use();
    if (frame.preset->ship.visible) drawPosed(painter, skinned_, archer_, poseArcher(frame));
    for (const Shark& shark : frame.wildlife.sharks) drawPosed(painter, skinned_, shark_, poseShark(shark));
    if (frame.wildlife.serpent) drawPosed(painter, skinned_, serpent_, poseSerpent(*frame.wildlife.serpent));
}

void SolidPass::begin(gl::Program& program, const Frame& frame, const glm::mat4& projection) {
    const double pressure = windPressure(*frame.preset);
    program.use();
    program.set("projection", projection);
    program.set("flutter",
                glm::vec4(frame.clock.angle(4.3), frame.clock.angle(7.1), 0.25 + pressure, 0.45 + 0.6 * pressure));
    program.set("canvasColor", frame.preset->ship.sails.linear());
}

void SolidPass::drawFlag(Painter& painter, const Frame& frame, const SceneBlock& scene) {
    const auto pressure = static_cast<float>(windPressure(*frame.preset));
    // Shearing lets the fly droop in a calm while the hoist stays on the mast.
    glm::mat4 droop(1);
    droop[0] = {std::cos(1.35F * (1 - pressure)), -std::sin(1.35F * (1 - pressure)), 0, 0};
    const glm::mat4 flying = scene.shipToWorld * heading(flagHoist, {scene.downwindX, 0, scene.downwindZ}) * droop;
    rigid_.set("flutter", glm::vec4(frame.clock.angle(12.5), frame.clock.angle(19.3), 0.1F + pressure, 1));
    drawPosed(painter, rigid_, flag_, std::array{flying});
}

}  // namespace storm
