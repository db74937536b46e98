#include "tests/support/models.h"

#include <QBuffer>
#include <QImage>
#include <cmath>

#include "scene/files/model_file.h"
#include "scene/model/gltf_writer.h"

namespace storm::test {

float boatHalfWidth(float length, float along, float up) {
    return length / 6 * (1 - std::pow(along, 4.0F)) * std::sqrt(up);
}

Model openBoat(float length, glm::u8vec4 color, int stations) {
    constexpr int steps = 8;
    constexpr std::uint32_t ring = 2 * steps + 1;
    ModelPart part = {.material = {.metallic = 0, .isDoubleSided = true}};
    part.material.textures[ModelMaterial::BaseColor].image = 0;
    ModelMesh& mesh = part.mesh;
    for (int station = 0; station <= stations; ++station) {
        const float along = static_cast<float>(station) / static_cast<float>(stations);
        for (int step = -steps; step <= steps; ++step) {
            const float across = static_cast<float>(step) / steps;
            const auto here = static_cast<std::uint32_t>(mesh.vertices.size());
            mesh.vertices.push_back({.position = {length * (along - 0.5F), length / 7 * across * across,
                                                  std::copysign(boatHalfWidth(length, along, across * across), across)},
                                     .normal = normalize(glm::vec3(0, 1, -2 * across)),
                                     .uv = {along, across, 0, 0}});
            if (station > 0 && step > -steps)
                mesh.indices.insert(mesh.indices.end(),
                                    {here, here - ring, here - 1, here - 1, here - ring, here - ring - 1});
            if (station == 0 && step > 1 - steps) mesh.indices.insert(mesh.indices.end(), {0, here - 1, here});
        }
    }
    QImage texture(4, 4, QImage::Format_RGBA8888);
    texture.fill(QColor(color.r, color.g, color.b, color.a));
    QBuffer png;
    texture.save(&png, "png");
    return {.parts = {part}, .images = {{"paint", {png.data().begin(), png.data().end()}}}, .extent = length};
}

Model transformed(Model model, const glm::mat4& transform) {
    for (ModelPart& part : model.parts) {
        for (ModelVertex& vertex : part.mesh.vertices) vertex.position = transform * glm::vec4(vertex.position, 1);
    }
    return model;
}

QByteArray glbOf(const Model& model) { return QByteArray::fromStdString(writeGlb(model)); }

Preset floating(const Model& model, Preset preset) {
    preset.ship.model = "boat.glb";
    preset.modelLink.loaded = decodeModel(glbOf(model), "boat");
    return preset;
}

}  // namespace storm::test
