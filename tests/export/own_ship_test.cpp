#include <ImfHeader.h>
#include <ImfInputFile.h>
#include <ImfStandardAttributes.h>

#include <glm/gtc/packing.hpp>
#include <glm/gtx/component_wise.hpp>

#include "scene/export/offscreen_renderer.h"
#include "scene/files/model_file.h"
#include "scene/model/gltf_accessor.h"
#include "scene/model/gltf_file.h"
#include "scene/sim/simulation.h"
#include "tests/support/models.h"
#include "tests/support/support.h"

using namespace storm;
using namespace storm::test;

namespace {

Preset quietSea(const std::vector<std::string>& settings = {}) {
    return with(settings,
                with({"rain.count=0", "lightning.perMinute=0", "creatures.sharks=0", "creatures.serpent=false",
                      "camera.orbitSpeed=0", "camera.elevation=70", "camera.distance=25", "foam.opacity=0"},
                     atForce(2)));
}

bool isRed(QRgb pixel) { return qRed(pixel) > 2 * qGreen(pixel) && qRed(pixel) > 60; }

}  // namespace

class OwnShipTest : public QObject {
    Q_OBJECT

    QImage middleOf(const Model& model, Quality quality = Quality::Standard) {
        return renderer_.render({floating(model, quietSea()), {3, {}, quality}, {160, 90}}).copy(70, 41, 20, 8);
    }

    OffscreenRenderer renderer_;

private slots:
    void anOpenBoatIsDryInsideAtAnySize() {
        for (const float length : {3.0F, 25.0F, 200.0F}) {
            for (const Quality quality : {Quality::Standard, Quality::High}) {
                const QImage inside = middleOf(openBoat(length), quality);
                for (int i = 0; i < 160; ++i) QVERIFY(isRed(inside.pixel(i % 20, i / 20)));
            }
        }
    }

    void eachPartOfAMaterialShows() {
        const Model plain = openBoat(8, {255, 60, 120, 100});
        const QImage usual = middleOf(plain, Quality::High);
        const std::vector<std::function<void(ModelMaterial&)>> changes = {
            [](ModelMaterial& material) { material.baseColor.r = 0.1F; },
            [](ModelMaterial& material) {
                material.metallic = 1;
                material.roughness = 0.2F;
            },
            [](ModelMaterial& material) {
                material.emission = {0, 1, 0};
            },
            [](ModelMaterial& material) { material.textures[ModelMaterial::Normal].image = 0; },
            [](ModelMaterial& material) { material.alpha = ModelMaterial::Alpha::Mask; },
            [](ModelMaterial& material) { material.alpha = ModelMaterial::Alpha::Blend; }};
        for (std::size_t i = 0; i < changes.size(); ++i) {
            Model changed = plain;
            changes[i](changed.parts[0].material);
            QVERIFY2(difference(middleOf(changed, Quality::High), usual) > 1, qPrintable(QString::number(i)));
        }
    }

    void depthAndMasksAgreeWithTheHeightFunction() {
        const RenderRequest request = {.preset = with({"camera.elevation=14"}, loadPreset("gale").preset),
                                       .still = {9},
                                       .size = {160, 90},
                                       .hasLayers = true};
        const Simulation simulation(request.preset, {9});
        const Frame& frame = simulation.frame();
        std::ignore = renderer_.render(frame, request);
        const Layers layers = renderer_.layersOf(frame, request);
        glm::vec4 totals(0);
        for (std::size_t i = 0; i < layers.masks.size(); ++i) {
            const glm::vec4 masks = unpackHalf(layers.masks[i]);
            totals += masks;
            VERIFY_NEAR(compAdd(masks), 1, 0.002);
            const Ray ray =
                frame.view.rayThrough((glm::dvec2(i % 160, i / 160) - glm::dvec2(79.5, 44.5)) / glm::dvec2(45, -45));
            const glm::dvec3 point = ray.at(layers.depths[i] / dot(ray.direction, frame.view.forward));
            if (masks[SurfaceSample::Sea] == 1 && layers.depths[i] < 35)
                VERIFY_NEAR(frame.sea.clearance(point), 0, 0.01 * layers.depths[i]);
            // Ropes have no depth, so a pixel that they fill has that of the sky or the sea behind them.
            if (masks[SurfaceSample::Ship] == 1 && layers.depths[i] < 1e9 && length(point) >= 60)
                VERIFY_NEAR(frame.sea.clearance(point), 0, 0.01 * layers.depths[i]);
        }
        QVERIFY(totals[SurfaceSample::Ship] > 300 && totals[SurfaceSample::Sea] > 5000 &&
                totals[SurfaceSample::Sky] > 500);
    }

    void anExrHasItsCamera() {
        const Folder folder;
        QCOMPARE(
            stormahead({"render", "gale", "--time", "9", "--size", "64x32", "--layers", "-o", "a.exr"}, folder.path())
                .status,
            0);
        const Imf::Header header = Imf::InputFile(qPrintable(folder.filePath("a.exr"))).header();
        const Simulation simulation(loadPreset("gale").preset, {9});
        const Viewpoint& view = simulation.frame().view;
        const glm::vec3 topRight = view.rayThrough({2, 1}).at(50);
        const Imath::V3f point(topRight.x, topRight.y, topRight.z);
        VERIFY_NEAR((point * Imf::worldToNDC(header)).x, 1, 1e-4);
        VERIFY_NEAR((point * Imf::worldToNDC(header)).y, 0, 1e-4);
        VERIFY_NEAR((point * Imf::worldToCamera(header)).z, dot(glm::dvec3(topRight) - view.eye, view.forward), 1e-3);
        VERIFY_CONTAINS(stormahead({"render", "--layers", "-o", "a.png"}, folder.path()).err, "--layers is not");
    }

    void aGltfSceneMovesAsTheSimulationDoes() {
        const Folder folder;
        QCOMPARE(stormahead({"export", "gale", "--format", "gltf", "--time", "5", "--seconds", "2", "--fps", "10", "-o",
                             "a.glb"},
                            folder.path())
                     .status,
                 0);
        const QByteArray bytes = contentsOf(folder.filePath("a.glb"));
        const tinygltf::Model file = parseGltf(std::vector<std::uint8_t>(bytes.begin(), bytes.end()), {});
        const auto lastKey = [&](const std::string& node, const std::string& property) {
            for (const auto& channel : file.animations.at(0).channels) {
                if (itemOf(file.nodes, channel.target_node, "").name == node && channel.target_path == property)
                    return GltfAccessor(file, itemOf(file.animations[0].samplers, channel.sampler, "").output)
                        .vectorAt(19);
            }
            return glm::dvec4(qQNaN());
        };
        const auto turned = [&](const std::string& node, glm::dvec3 axis) {
            const glm::dvec4 q = lastKey(node, "rotation");
            return glm::dquat(q.w, q.x, q.y, q.z) * axis;
        };
        const Simulation last(loadPreset("gale").preset, {6.9});
        VERIFY_NEAR(distance(glm::dvec3(lastKey("Camera", "translation")), last.frame().view.eye), 0, 1e-4);
        VERIFY_NEAR(distance(turned("Camera", {0, 0, -1}), last.frame().view.forward), 0, 1e-5);
        VERIFY_NEAR(distance(glm::dvec3(lastKey("Ship", "translation")) + turned("Ship", {9, 5, 3}),
                             last.frame().ship.toWorld({9, 5, 3})),
                    0, 1e-4);

        const auto sea = std::ranges::find(file.meshes, "Sea", &tinygltf::Mesh::name);
        const GltfAccessor points(file, sea->primitives.at(0).attributes.at("POSITION"));
        const Sea water = seaOf(loadPreset("gale").preset, {5});
        for (std::size_t i = 0; i < points.size(); i += 997) VERIFY_NEAR(water.clearance(points.vectorAt(i)), 0, 1e-3);
        QCOMPARE(std::ranges::count(file.nodes, "Sun", &tinygltf::Node::name), 1);
    }

    void aHeightMapStatesItsRangeAndManySlopesEqualOne() {
        const Folder folder;
        const Outcome outcome =
            stormahead({"export", "gale", "--format", "height", "--size", "3x3", "-o", "a.png"}, folder.path());
        const double white = QRegularExpression(R"(white is (\S+) m)").match(outcome.err).captured(1).toDouble();
        const double level = QImage(folder.filePath("a.png")).pixelColor(1, 1).rgba64().red() / 65535.0;
        VERIFY_NEAR(white * (2 * level - 1), seaOf(loadPreset("gale").preset, {}).height({0, 0}), 1e-3);

        const Sea sea = seaOf(wildestSea(), {7});
        std::vector<glm::dvec2> points(300);
        for (std::size_t i = 0; i < points.size(); ++i) points[i] = glm::dvec2(3.7, -1.3) * static_cast<double>(i);
        const std::vector<glm::dvec2> slopes = sea.slopesOf(points);
        for (std::size_t i = 0; i < points.size(); ++i)
            VERIFY_NEAR(distance(normalOf(slopes[i]), normalOf(sea.at(points[i]).slope)), 0, 1e-4);
    }

    void noExportReplacesTheModel() {
        const Folder folder;
        const QByteArray model = contentsOf(SOURCE_DIR "/tests/files/seed.gltf");
        const QString path = folder.write("boat.gltf", model);
        for (const char* format : {"html", "glsl", "cube"}) {
            const Outcome outcome = stormahead(
                {"export", "gale", "--set", "ship.model=boat.gltf", "--format", format, "-o", path}, folder.path());
            QVERIFY2(outcome.status == 1 && contentsOf(path) == model, format);
        }
    }

    void aPathCountsFromItsPresetOrFromTheCurrentFolder() {
        const Folder folder;
        QVERIFY(QDir(folder.path()).mkpath("show/ships"));
        folder.write("show/ships/boat.glb", glbOf(openBoat(5)));
        folder.write("show/a.json", R"({"ship": {"model": "ships/boat.glb"}})");
        const auto command = [&](const QStringList& words) { return stormahead(words, folder.path()); };
        const QByteArray trace = command({"trace", "show/a.json", "--seconds", "1"}).out;
        QCOMPARE(command({"trace", "classic", "--seconds", "1", "--set", "ship.model=show/ships/boat.glb"}).out, trace);
        QVERIFY(command({"trace", "classic", "--seconds", "1"}).out != trace);
        VERIFY_CONTAINS(command({"show", "show/a.json"}).out, R"("model": "ships/boat.glb")");
        VERIFY_CONTAINS(command({"check", "show/a.json", "--set", "ship.model=ships/boat.glb"}).err, "is missing");

        QCOMPARE(command({"render", "show/a.json", "--size", "8x8", "--quality", "standard", "-o", "a.png"}).status, 0);
        QCOMPARE(loadPreset(folder.filePath("a.png")).preset.ship.model, "boat.glb");
        QCOMPARE(command({"render", "a.png", "--size", "8x8", "-o", "b.png"}).status, 1);
        folder.write("boat.glb", glbOf(openBoat(5)));
        QCOMPARE(command({"render", "a.png", "--size", "8x8", "-o", "b.png"}).status, 0);
        QCOMPARE(difference(QImage(folder.filePath("a.png")), QImage(folder.filePath("b.png"))), 0);
    }
};

QTEST_GUILESS_MAIN(OwnShipTest)
#include "own_ship_test.moc"
