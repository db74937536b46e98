#include "scene/model/gltf_reader.h"

#include <nlohmann/json.hpp>

#include "scene/files/model_file.h"
#include "scene/model/simplify.h"
#include "tests/support/models.h"
#include "tests/support/support.h"

using namespace storm;
using namespace storm::test;

namespace {

/// The corners of a unit square in the xy plane, and then the indices of its two triangles.
QByteArray squareBuffer() {
    const std::array<float, 12> corners = {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0};
    return QByteArray(reinterpret_cast<const char*>(corners.data()), sizeof corners) + QByteArray("\0\1\2\2\1\3", 6);
}

/// A .gltf of that square, with the values at some JSON pointers replaced.
QByteArray squareWith(const std::string& changes = "{}") {
    nlohmann::json file = nlohmann::json::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
                      {"bufferView": 1, "componentType": 5121, "count": 6, "type": "SCALAR"}],
        "bufferViews": [{"buffer": 0, "byteLength": 48}, {"buffer": 0, "byteOffset": 48, "byteLength": 6}],
        "buffers": [{"byteLength": 54}]})");
    file["buffers"][0]["uri"] = "data:application/octet-stream;base64," + squareBuffer().toBase64().toStdString();
    const nlohmann::json replaced = nlohmann::json::parse(changes);
    for (const auto& change : replaced.items()) file[nlohmann::json::json_pointer(change.key())] = change.value();
    return QByteArray::fromStdString(file.dump());
}

std::vector<glm::dvec3> cornersIn(const Model& model) {
    std::vector<glm::dvec3> corners;
    for (const std::uint32_t index : model.parts.at(0).mesh.indices)
        corners.push_back(glm::dvec3(model.parts[0].mesh.vertices[index].position) + model.offset);
    return corners;
}

}  // namespace

class GltfReaderTest : public QObject {
    Q_OBJECT

private slots:
    void nodesAreAppliedAndAMirroredOneKeepsItsFront() {
        const auto model = decodeModel(squareWith(R"({"/nodes": [{"translation": [1e7, 0, 0], "children": [1]},
            {"mesh": 0, "scale": [-0.25, 2, 1]}]})"),
                                       "a");
        QCOMPARE(cornersIn(*model)[1], glm::dvec3(1e7, 2, 0));
        QCOMPARE(cornersIn(*model)[2], glm::dvec3(1e7 - 0.25, 0, 0));
        QCOMPARE(model->parts[0].mesh.vertices[0].normal, glm::vec3(0, 0, 1));
    }

    void stripsFansAndSparseAccessorsAreRead() {
        const auto strip =
            decodeModel(squareWith(R"({"/meshes/0/primitives/0": {"attributes": {"POSITION": 0}, "mode": 5}})"), "a");
        QCOMPARE(strip->parts[0].mesh.indices.size(), 6);
        for (const ModelVertex& vertex : strip->parts[0].mesh.vertices) QCOMPARE(vertex.normal, glm::vec3(0, 0, 1));
        const auto fan =
            decodeModel(squareWith(R"({"/meshes/0/primitives/0": {"attributes": {"POSITION": 0}, "mode": 6}})"), "a");
        QCOMPARE(cornersIn(*fan)[5], glm::dvec3(0));
        const auto sparse = decodeModel(squareWith(R"({"/accessors/0/sparse": {"count": 1,
            "indices": {"bufferView": 1, "componentType": 5121}, "values": {"bufferView": 0, "byteOffset": 36}}})"),
                                        "a");
        QCOMPARE(cornersIn(*sparse)[0], glm::dvec3(1, 1, 0));
    }

    void whatIsLeftOutIsNamed() {
        const auto model =
            decodeModel(squareWith(R"({"/meshes/0/primitives/1": {"attributes": {"POSITION": 0}, "mode": 1}})"), "a");
        VERIFY_CONTAINS(describeOmissions(*model), "points and lines");
    }

    void aBrokenFileIsRefusedWithItsCause() {
        const std::vector<std::pair<std::string, QString>> cases = {
            {R"({"/extensionsRequired": ["KHR_draco_mesh_compression"]})", "extension KHR_draco_mesh_compression"},
            {R"({"/asset/version": "1.0"})", "glTF 1.0"},
            {R"({"/nodes/0/children": [0]})", "in the scene twice"},
            {R"({"/nodes/0/mesh": 7})", "mesh 7"},
            {R"({"/meshes/0/primitives/0/material": 2})", "material 2"},
            {R"({"/meshes/0/primitives/0/mode": 0})", "points and lines are not supported"},
            {R"({"/accessors/0/count": 5})", "accessor 0 reaches past"},
            {R"({"/accessors/0/count": 3})", "a vertex that its mesh does not have"},
            {R"({"/accessors/1/count": 6000003})", "2 million triangles"},
            {R"({"/bufferViews/1/byteLength": 7})", "buffer view 1 reaches past"},
            {R"({"/nodes/0/scale": [0, 0, 0]})", "no size"},
            {R"({"/extras": )" + std::string(99, '[') + std::string(99, ']') + "}", "nested too deeply"}};
        for (const auto& each : cases)
            VERIFY_CONTAINS(refusalOf([&] { decodeModel(squareWith(each.first), "a"); }), each.second);
        VERIFY_CONTAINS(refusalOf([] { decodeModel(glbOf(openBoat(4)).chopped(9), "a"); }), "cut short");
    }

    void onlyFilesInsideTheModelsFolderAreRead() {
        const Folder folder;
        QVERIFY(QDir(folder.path()).mkpath("ship/my parts"));
        const QString secret = folder.write("secret.bin", squareBuffer());
        folder.write("ship/my parts/a.bin", squareBuffer());
        const auto load = [&](const QString& uri) {
            return loadModel(
                folder.write("ship/a.gltf", squareWith(nlohmann::json{{"/buffers/0/uri", uri.toStdString()}}.dump())));
        };
        QCOMPARE(load("my%20parts/a.bin")->files.size(), 2);
        QStringList outside = {"../secret.bin", "%2e%2e/secret.bin", "my%20parts/../../secret.bin", secret,
                               "http://127.0.0.1/a.bin"};
        if (!isWindows && QFile::link(secret, folder.filePath("ship/link.bin"))) outside << "link.bin";
        for (const QString& uri : outside)
            VERIFY_CONTAINS(refusalOf([&] { load(uri); }), "outside the model's own folder");
        VERIFY_CONTAINS(refusalOf([&] { load("gone.bin"); }), "gone.bin is missing");
    }

    void aWrittenModelReadsBackTheSame() {
        Model boat = openBoat(4, {10, 20, 30, 40});
        ModelMaterial& material = boat.parts[0].material;
        material.emission = {4, 2, 0};
        material.alpha = ModelMaterial::Alpha::Mask;
        material.alphaCutoff = 0.25F;
        material.textures[ModelMaterial::Normal] = {
            .image = 0, .uvSet = 1, .wrap = {ModelTexture::Wrap::Clamp, ModelTexture::Wrap::Mirror}};
        const auto read = decodeModel(glbOf(boat), "a");
        const ModelMaterial& found = read->parts.at(0).material;
        QVERIFY(found.emission == material.emission && found.alpha == material.alpha && found.alphaCutoff == 0.25F);
        QVERIFY(found.textures[ModelMaterial::Normal].uvSet == 1 &&
                found.textures[ModelMaterial::Normal].wrap == material.textures[ModelMaterial::Normal].wrap);
        QCOMPARE(read->images.at(0).pixels.at(5), glm::u8vec4(10, 20, 30, 40));
        QVERIFY(std::ranges::equal(cornersIn(*read), cornersIn(boat),
                                   [](glm::dvec3 a, glm::dvec3 b) { return distance(a, b) < 1e-5; }));
    }

    void aCopyNeverReplacesAnotherFile() {
        const Folder folder;
        const auto model = decodeModel(glbOf(openBoat(4)), "a");
        folder.write("boat.glb", "mine");
        for (int again = 0; again < 2; ++again)
            QCOMPARE(copyModel(*model, "boat.gltf", folder.path()), folder.filePath("boat-2.glb"));
        QCOMPARE(contentsOf(folder.filePath("boat.glb")), "mine");
    }

    void aSimplifiedMeshIsSmallerAndKeepsItsShape() {
        const ModelMesh fine = openBoat(4, {}, 2000).parts[0].mesh;
        const ModelMesh coarse = simplified(fine, 0.05F);
        QVERIFY(coarse.indices.size() < fine.indices.size() / 10 && coarse.indices.size() > 1000);
        for (const ModelVertex& vertex : coarse.vertices)
            VERIFY_NEAR(std::abs(vertex.position.z),
                        boatHalfWidth(4, vertex.position.x / 4 + 0.5F, vertex.position.y * 7 / 4), 0.06);
    }
};

QTEST_GUILESS_MAIN(GltfReaderTest)
#include "gltf_reader_test.moc"
