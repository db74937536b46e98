#include "scene/export/text_export.h"

#include <QJsonDocument>
#include <QJsonObject>

#include "scene/export/offscreen_renderer.h"
#include "scene/export/still.h"
#include "scene/preset/json/schema.h"
#include "scene/waves/sea.h"
#include "tests/support/support.h"

using namespace storm;
using namespace storm::test;

class TextExportTest : public QObject {
    Q_OBJECT

private slots:
    void codeAgreesWithTheSea_data() {
        QTest::addColumn<QByteArray>("json");
        Preset hostile = with({"waves.2.enabled=false", "waves.3.phase=1e300", "foam.start=-1"}, atForce(11));
        hostile.name = "*/ \"\"\" <b>x</b> $(x)\nboom(); @TERMS@ \u2028boom() coding: utf-7 \\";
        QTest::newRow("a storm with a hostile name") << encodePreset(hostile);
        QTest::newRow("no waves, hard foam") << encodePreset(with({"waves=[]", "foam.start=-1", "foam.full=-1"}));
    }
    void codeAgreesWithTheSea() {
        QFETCH(QByteArray, json);
        const Preset preset = decodePreset(json, "");
        const Folder folder;
        for (const Language& format : languages)
            folder.write(QString("sea.") + format.suffix, exportText(preset, format.name));
        folder.write("main.cpp",
                     "#include \"sea.h\"\n#include <cstdio>\nint main() { const double x = 12.5, z = -30, t = 86400;\n"
                     "std::printf(\"%f %f %f %f\", stormHeight(x, z, t), stormSlope(x, z, t).x, stormSlope(x, z, t).z, "
                     "stormFoam(x, z, t)); }");
        folder.write("main.mjs",
                     "import * as s from './sea.mjs'; const at = [12.5, -30, 86400];\n"
                     "console.log([s.stormHeight(...at), ...s.stormSlope(...at), s.stormFoam(...at)].join(' '))");
        folder.write(
            "main.py",
            "from sea import *\nat = 12.5, -30, 86400\nprint(storm_height(*at), *storm_slope(*at), storm_foam(*at))");

        const Sea sea = seaOf(preset, {86400});
        const glm::dvec2 at = {12.5, -30};
        const double level =
            std::clamp((sea.height(at) - preset.foam.start) / (preset.foam.full - preset.foam.start), 0.0, 1.0);
        const double streak = 0.7 + 0.3 * std::sin(0.35 * at.x + 0.5 * at.y + 0.8 * 86400) *
                                        std::sin(0.13 * at.x - 0.21 * at.y - 0.5 * 86400);
        const std::array wanted = {sea.height(at), sea.at(at).slope.x, sea.at(at).slope.y,
                                   level * level * (3 - 2 * level) * streak * preset.foam.opacity};
        for (const char* command :
             {"c++ -std=c++11 -Wall -Werror main.cpp && ./a.out", "node main.mjs", "python3 main.py"}) {
            const Outcome outcome = run("sh", {"-c", command}, folder.path());
            QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
            const QList<QByteArray> numbers = outcome.out.trimmed().split(' ');
            QCOMPARE(numbers.size(), 4);
            for (std::size_t i = 0; i < 4; ++i)
                VERIFY_NEAR(numbers[static_cast<qsizetype>(i)].toDouble(), wanted[i], 1e-4);
        }

        const QByteArray use = "(stormHeight(1.0, 2.0, 3.0), stormSlope(1.0, 2.0, 3.0), stormFoam(1.0, 2.0, 3.0)); }\n";
        folder.write("a.frag",
                     "#version 330 core\n" + exportText(preset, "glsl") + "out vec4 c; void main() { c = vec4" + use);
        folder.write("a.hlsl", exportText(preset, "hlsl") + "float4 main() : SV_Target { return float4" + use);
        for (const char* arguments : {"a.frag", "-D -V -S frag -e main a.hlsl"}) {
            const Outcome outcome = run("glslangValidator", QString(arguments).split(' '), folder.path());
            QVERIFY2(outcome.status == 0, outcome.out + outcome.err.toUtf8());
        }
    }

    void theCubeGradesAsTheRendererDoes() {
        const Folder folder;
        const Preset graded = with(
            {"name=a\"\nb", "grade.saturation=1.4", "grade.shadows=#4060a0", "grade.curve=[[0,0.1],[0.4,0.3],[1,1]]"});
        const Preset plain = with(
            {"grade.saturation=1", "grade.shadows=#808080", "grade.highlights=#808080", "grade.curve=[[0,0],[1,1]]"});
        OffscreenRenderer renderer;
        folder.write("grade.cube", exportText(graded, "cube"));
        saveImage(renderer.render({plain, {}, {160, 90}}), folder.filePath("plain.png"));
        QCOMPARE(run("ffmpeg", {"-i", "plain.png", "-vf", "lut3d=grade.cube", "graded.png"}, folder.path()).status, 0);
        const QImage wanted = renderer.render({graded, {}, {160, 90}});
        VERIFY_NEAR(difference(QImage(folder.filePath("graded.png")), wanted), 0, 1);
        QVERIFY(difference(QImage(folder.filePath("plain.png")), wanted) > 5);
    }

    void theSchemaKnowsEveryKeyAndItsRange() {
        const QJsonValue properties = QJsonDocument::fromJson(jsonSchema().c_str())["properties"];
        Preset animated;
        animated.animation.edit() = {1, 2, {{"rain.count", {{0, 5.0}}}}, {Cue()}};
        const QJsonObject saved = QJsonDocument::fromJson(encodePreset(animated)).object();
        QCOMPARE(properties.toObject().keys(), saved.keys());
        for (const QString& key : saved.keys())
            QCOMPARE(properties[key]["properties"].toObject().keys(), saved[key].toObject().keys());
        QCOMPARE(properties["rain"]["properties"]["count"]["maximum"], 200000);
        QCOMPARE(properties["waves"]["items"]["oneOf"][0]["required"][3], "omega");
        QCOMPARE(properties["waves"]["items"]["oneOf"][1]["required"][2], "direction");
    }
};

QTEST_GUILESS_MAIN(TextExportTest)
#include "text_export_test.moc"
