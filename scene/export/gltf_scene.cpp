#include "scene/export/gltf_scene.h"

#include "scene/assets/ship/galleon_model.h"
#include "scene/base/bearing.h"
#include "scene/files/atomic_file.h"
#include "scene/model/gltf_writer.h"
#include "scene/sim/simulation.h"

#include <glm/gtc/quaternion.hpp>

namespace storm {
namespace {

constexpr int maxGltfFrames = 1'000'000;

/// Where a node is in each frame.
struct NodePath {
    std::vector<float> translations;
    /// As glTF orders a quaternion: x, y, z, w.
    std::vector<float> rotations;
    glm::dquat last = {1, 0, 0, 0};

    void add(glm::vec3 position, const glm::dmat3& axes) {
        // Of the two quaternions for a rotation, the nearer one interpolates the short way round.
        const glm::dquat turn = normalize(quat_cast(axes));
        last = dot(turn, last) < 0 ? -turn : turn;
        const glm::quat rounded = last;
        translations.insert(translations.end(), {position.x, position.y, position.z});
        rotations.insert(rotations.end(), {rounded.x, rounded.y, rounded.z, rounded.w});
    }

    [[nodiscard]] tinygltf::Node nodeAtStart(const std::string& name) const {
        tinygltf::Node node;
        node.name = name;
        node.translation = {translations.begin(), translations.begin() + 3};
        node.rotation = {rotations.begin(), rotations.begin() + 4};
        return node;
    }
};

void animateNode(GltfWriter& writer, int node, const NodePath& path, int times) {
    const auto addChannel = [&](const char* property, int values) {
        tinygltf::Animation& animation = writer.file().animations.back();
        tinygltf::AnimationChannel& channel = animation.channels.emplace_back();
        channel.sampler = static_cast<int>(animation.samplers.size());
        channel.target_node = node;
        channel.target_path = property;
        tinygltf::AnimationSampler& sampler = animation.samplers.emplace_back();
        sampler.input = times;
        sampler.output = values;
    };
    addChannel("translation", writer.addFloats(path.translations, TINYGLTF_TYPE_VEC3));
    addChannel("rotation", writer.addFloats(path.rotations, TINYGLTF_TYPE_VEC4));
}

/// In the ship's own space.
Model shipModelOf(const Frame& frame) {
    const PlacedModel* placed = frame.vessel->model.get();
    if (placed == nullptr) return galleonModel(*frame.preset);
    Model model = {.parts = placed->model->parts};
    for (const ModelImage& image : placed->model->images) model.images.push_back({image.name, image.encoded});
    for (ModelPart& part : model.parts) {
        for (ModelVertex& vertex : part.mesh.vertices) {
            vertex.position = placed->toShip * glm::vec4(vertex.position, 1);
            vertex.normal = normalize(glm::mat3(placed->toShip) * vertex.normal);
        }
    }
    return model;
}

/// A grid whose cells are smallest around the ship.
Model seaModelOf(const Frame& frame, double metres) {
    constexpr std::uint32_t side = 513;
    const auto coordinateOf = [&](std::uint32_t index) {
        const double fraction = 2.0 * index / (side - 1) - 1;
        return metres / 2 * fraction * (0.25 + 0.75 * fraction * fraction);
    };
    ModelPart part = {
        .material = {
            .name = "Sea", .baseColor = {frame.preset->water.color.linear(), 1}, .metallic = 0, .roughness = 0.15F}};
    std::vector<glm::dvec2> points(side);
    for (std::uint32_t row = 0; row < side; ++row) {
        for (std::uint32_t column = 0; column < side; ++column)
            points[column] = {coordinateOf(column), coordinateOf(row)};
        const std::vector<double> heights = frame.sea.heightsOf(points);
        const std::vector<glm::dvec2> slopes = frame.sea.slopesOf(points);
        for (std::uint32_t column = 0; column < side; ++column) {
            part.mesh.vertices.push_back(
                {{points[column].x, heights[column], points[column].y}, normalOf(slopes[column])});
            const std::uint32_t here = row * side + column;
            if (row > 0 && column > 0)
                part.mesh.indices.insert(part.mesh.indices.end(),
                                         {here, here - side, here - 1, here - 1, here - side, here - side - 1});
        }
    }
    return {.parts = {std::move(part)}};
}

tinygltf::Camera cameraOf(const Viewpoint& view, QSize size) {
    constexpr double nearest = 0.25;
    constexpr double farthest = 40000;
    const double aspect = 1.0 * size.width() / size.height();
    tinygltf::Camera camera;
    camera.name = "Camera";
    camera.type = view.orthoDistance > 0 ? "orthographic" : "perspective";
    camera.perspective.aspectRatio = aspect;
    camera.perspective.yfov = 2 * std::atan(view.tanHalfFov);
    camera.orthographic.ymag = view.tanHalfFov * view.orthoDistance;
    camera.orthographic.xmag = aspect * camera.orthographic.ymag;
    camera.perspective.znear = camera.orthographic.znear = nearest;
    camera.perspective.zfar = camera.orthographic.zfar = farthest;
    return camera;
}

void addSun(GltfWriter& writer, const Sun& sun) {
    // Blender takes 683 lux for a sun of strength 1, and a white surface that faces such a sun has a radiance of 1/π.
    constexpr double luxPerStrength = 683 * tau / 2;
    tinygltf::Light& light = writer.file().lights.emplace_back();
    const glm::vec3 color = sun.color.linear();
    light.name = "Sun";
    light.type = "directional";
    light.color = {color.r, color.g, color.b};
    light.intensity = luxPerStrength * sun.strength;

    // A light shines along its own -z.
    const glm::dvec3 toSun = towardSky(sun.azimuth, std::min(sun.elevation, 89.9));
    const glm::dvec3 right = normalize(cross({0, 1, 0}, toSun));
    NodePath place;
    place.add(100.0 * toSun, {right, cross(toSun, right), toSun});
    tinygltf::Node node = place.nodeAtStart("Sun");
    node.extensions["KHR_lights_punctual"] = tinygltf::Value(tinygltf::Value::Object{{"light", tinygltf::Value(0)}});
    writer.addRoot(node);
}

}  // namespace

std::string exportGltf(const RenderRequest& request, const std::optional<Sequence>& sequence, double metres,
                       const QString& path, const Progress& progress) {
    if (!path.endsWith(".glb", Qt::CaseInsensitive)) refuseToWrite(path, "the name of a glTF scene must end in .glb");
    const Sequence frames = sequence.value_or(Sequence{.seconds = 0});
    checkSequence(frames, request.preset);
    const int first = frames.frames().first;
    const int count = frames.frames().second - first + 1;
    if (count > maxGltfFrames) refuseToWrite(path, "a glTF scene holds at most a million frames");
    prepareOutput(path, request.inputs());

    const auto timeOf = [&](int done) { return frameTime(request.still.time, first + done, frames.fps); };
    Simulation simulation(request.preset, {timeOf(0), frames.loops ? frames.loop() : request.still.loop});
    simulation.setView(request.still.view);
    const Frame& frame = simulation.frame();
    GltfWriter writer;
    const int shipMesh = frame.preset->ship.visible ? writer.addMesh(shipModelOf(frame), "Ship") : -1;
    tinygltf::Node sea;
    sea.name = "Sea";
    sea.mesh = writer.addMesh(seaModelOf(frame, metres), "Sea");
    writer.addRoot(sea);
    addSun(writer, frame.preset->sun);
    const Viewpoint lens = frame.view;
    writer.file().cameras = {cameraOf(lens, request.size)};

    NodePath shipPath;
    NodePath cameraPath;
    std::vector<float> times;
    bool zooms = false;
    for (int done = 0; done < count; ++done) {
        if (progress) progress({1.0 * done / count});
        simulation.advanceTo(timeOf(done));
        times.push_back(static_cast<float>(done / frames.fps));
        shipPath.add(frame.ship.toWorld({}), frame.ship.matrix());
        cameraPath.add(frame.view.eye, {frame.view.right, frame.view.up, -frame.view.forward});
        zooms = zooms || frame.view.tanHalfFov != lens.tanHalfFov || frame.view.orthoDistance != lens.orthoDistance;
    }
    tinygltf::Node ship = shipPath.nodeAtStart("Ship");
    ship.mesh = shipMesh;
    tinygltf::Node camera = cameraPath.nodeAtStart("Camera");
    camera.camera = 0;
    const int shipNode = writer.addRoot(ship);
    const int cameraNode = writer.addRoot(camera);
    if (count > 1) {
        writer.file().animations.emplace_back().name = "Shot";
        const int input = writer.addFloats(times, TINYGLTF_TYPE_SCALAR);
        animateNode(writer, shipNode, shipPath, input);
        animateNode(writer, cameraNode, cameraPath, input);
    }
    writeOutput(path, QByteArray::fromStdString(writer.finish()), request.inputs());
    return zooms ? "The lens changes during this shot. glTF cannot hold that, so the camera keeps the lens of the "
                   "first frame."
                 : "";
}

}  // namespace storm
