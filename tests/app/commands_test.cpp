#include <QJsonDocument>

#include "scene/sim/simulation.h"
#include "tests/support/support.h"

using namespace storm;
using namespace storm::test;

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void listNamesTenPresetsThatCheck() {
        QStringList names;
        for (const QByteArray& line : stormahead({"list"}).out.trimmed().split('\n')) names << line.split(' ').first();
        QCOMPARE(names, builtInNames());
        QCOMPARE(names.size(), 10);
        QCOMPARE(stormahead(QStringList("check") + names).status, 0);
    }

    void showAppliesTheDialAndThenTheSettings() {
        const Outcome outcome = stormahead(
            {"show", "classic", "--set", "wind.speed=1", "--beaufort", "6", "--set", "name=", "--set", "description="});
        QCOMPARE(outcome.out, encodePreset(with({"wind.speed=1"}, atForce(6))));
    }

    void checkReportsEveryFile() {
        const Folder folder;
        const Outcome outcome = stormahead(
            {"check", folder.write("a.json", "{"), folder.write("b.json", "{}"), folder.write("c.json", "")});
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, "a.json: line 1");
        VERIFY_CONTAINS(outcome.out, "b.json: ok");
        VERIFY_CONTAINS(outcome.err, "c.json: it is empty");
    }

    void aNameThatIsBothAFileAndABuiltInIsExplained() {
        const Folder folder;
        folder.write("dawn", "{bad");
        const Outcome checked = stormahead({"check", "dawn"}, folder.path());
        QCOMPARE(checked.status, 1);
        VERIFY_CONTAINS(checked.err, "./dawn: line 1");
        const Outcome shown = stormahead({"show", "dawn"}, folder.path());
        QCOMPARE(shown.out, encodePreset(loadPreset("dawn").preset));
        VERIFY_CONTAINS(shown.err, "dawn is the built-in preset");
    }

    void settingsCountForTheStartAndEmptyNamesAreRefused() {
        const auto traced = stormahead({"trace", "classic", "--set", "animation.start=10", "--seconds", "0"});
        QVERIFY(traced.out.split('\n')[1].startsWith("10.0"));
        VERIFY_CONTAINS(stormahead({"check", ""}).err, "empty");
        VERIFY_CONTAINS(stormahead({"show", "--set", "version=1"}).err, "cannot be set");
        const QString crowded = R"(animation.cues=[{"time":2,"event":"serpent"},{"time":5,"event":"serpent"}])";
        VERIFY_CONTAINS(stormahead({"check", "classic", "--set", crowded}).err, "left out: 1");
    }

    void sampleAndTracePrintCsv() {
        const Simulation simulation({}, {100});
        for (const QStringList& extra : {QStringList(), QStringList("--gpu")}) {
            const QList<QByteArray> rows =
                stormahead(QStringList{"sample", "classic", "--at", "-12.5,30,100"} + extra).out.split('\n');
            QCOMPARE(rows[0], "x,z,t,height,slope_x,slope_z");
            VERIFY_NEAR(rows[1].split(',')[3].toDouble(), simulation.frame().sea.height({-12.5, 30}), 1e-4);
        }
        const QList<QByteArray> rows =
            stormahead({"trace", "classic", "--seconds", "2", "--fps", "5", "--time", "99"}).out.split('\n');
        QCOMPARE(rows[0], "t,heave,pitch,roll,flash,bow_splashes,shark_leaps,lightning_strikes");
        QVERIFY(rows[1].endsWith(",0,0,0"));
        VERIFY_NEAR(rows[6].split(',')[1].toDouble(), simulation.frame().ship.heave, 1e-6);
    }

    void anExportedPngRendersToTheSameFile() {
        const Folder folder;
        QCOMPARE(stormahead({"render", "--time=2592000.25", "--quality=high", "--supersample=2",
                             "--set=camera.azimuth=200", "--size=96x54", "-o", ":a.png"},
                            folder.path())
                     .status,
                 0);
        QCOMPARE(stormahead({"render", ":a.png", "--size=96x54", "-o", "b.png"}, folder.path()).status, 0);
        QCOMPARE(contentsOf(folder.filePath("b.png")), contentsOf(folder.path() + "/:a.png"));
        QCOMPARE(QImage(folder.filePath("b.png")).textKeys(), QStringList({"Stormahead Moment", "Stormahead Preset"}));
    }

    void benchReportsItsFigures() {
        const QJsonDocument result = QJsonDocument::fromJson(stormahead({"bench", "--size=64x36", "--frames=2"}).out);
        for (const char* key : {"cpu_update_ms", "draw_calls", "triangles", "first_frame_ms", "memory_mib"})
            QVERIFY2(result[key].toDouble() > 0, key);
        QVERIFY(result["frame_ms"]["p99"].toDouble() >= result["frame_ms"]["median"].toDouble());
        QCOMPARE(result["size"], "64x36");
    }

    void theStatusTellsUsageFromFailure_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("--help") << 0 << "Usage: stormahead";
        QTest::newRow("play --version") << 0 << "stormahead 0.";
        QTest::newRow("show --colour") << 2 << "colour";
        QTest::newRow("render classic") << 2 << "--output is required";
        QTest::newRow("render -o a.mp4") << 2 << "--seconds is required";
        QTest::newRow("render -o a.png --size 16385x1") << 1 << "1 to 16384";
        QTest::newRow("render -o a.txt") << 1 << "image format";
        QTest::newRow("show --set rain.count=many") << 1 << "whole number";
        QTest::newRow("show --beaufort 13") << 1 << "0 to 12";
        QTest::newRow("export --format rust") << 1 << "glsl";
        if (isWindows) return;
        QTest::newRow("classic") << 1 << "need a display";
        QTest::newRow("play") << 1 << "need a display";
    }
    void theStatusTellsUsageFromFailure() {
        QFETCH(int, status);
        QFETCH(QString, message);
        const Folder folder;
        const Outcome outcome = stormahead(QString(QTest::currentDataTag()).split(' '), folder.path());
        QCOMPARE(outcome.status, status);
        VERIFY_CONTAINS(status == 0 ? outcome.out : outcome.err, message);
        QCOMPARE(folder.entries(), {});
    }

    void pipesWorkBothWays() {
        if (isWindows) QSKIP("it needs a POSIX shell");
        const auto shell = [](const char* command) { return run("sh", {"-c", command, PROGRAM}); };
        VERIFY_CONTAINS(shell(R"(echo '{"seed": 77}' | "$0" show /dev/stdin)").out, "\"seed\": 77");
        VERIFY_CONTAINS(shell(R"(yes | "$0" show /dev/stdin)").err, "1 MiB");
        const Outcome full = shell(R"("$0" show > /dev/full)");
        QCOMPARE(full.status, 1);
        VERIFY_CONTAINS(full.err, "cannot write to stdout");
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "commands_test.moc"
