#include <QDir>

#include "scene/animation/evaluator.h"
#include "scene/preset/json/json_text.h"
#include "scene/waves/sea.h"
#include "tests/support/support.h"

using namespace storm;
using namespace storm::test;

namespace {

const QDir kept(SOURCE_DIR "/tests/released/0.1.0");
const QDir keptBy2(SOURCE_DIR "/tests/released/0.2.0");

/// The first value of `saved` that `preset` lacks, or nothing.
std::string firstLoss(const QByteArray& saved, const Preset& preset) {
    Json before = Json::parse(saved.toStdString());
    before.erase("version");
    for (const Json& change : Json::diff(before, Json::parse(writePreset(preset)))) {
        if (change["op"] != "add") return change.dump();
    }
    return {};
}

}  // namespace

/// What earlier releases saved and promised. Their files are never changed.
class ReleasedTest : public QObject {
    Q_OBJECT

private slots:
    void presetsOpenWhole() {
        const QFileInfoList files = kept.entryInfoList({"*.json"}) + keptBy2.entryInfoList({"*.json"});
        QVERIFY(files.size() >= 11);
        for (const QFileInfo& file : files)
            QCOMPARE(firstLoss(contentsOf(file.filePath()), loadPreset(file.filePath()).preset), "");
        QVERIFY(!firstLoss(contentsOf(kept.filePath("gale.json")), {}).empty());
    }

    void aPictureOpensWhole() {
        const LoadedPreset loaded = loadPreset(kept.filePath("loop-frame.png"));
        QCOMPARE(firstLoss(contentsOf(kept.filePath("loop-frame.json")), loaded.preset), "");
        QVERIFY(loaded.still->time == 3.5 && loaded.still->loop == Loop{20} &&
                loaded.still->quality == Quality::Standard);
    }

    void aPictureAndAPageOfFormat2OpenWhole() {
        for (const auto& [name, clock] :
             {std::pair("loop-frame.png", Clock{3.5, {20}}), {"hand-work.html", Clock{12}}}) {
            const LoadedPreset loaded = loadPreset(keptBy2.filePath(name));
            QCOMPARE(firstLoss(contentsOf(keptBy2.filePath("hand-work.json")), loaded.preset), "");
            QVERIFY(loaded.still->time == clock.time && loaded.still->loop == clock.loop);
        }
    }

    void handWorkInFormat2IsTheUsers() {
        const Preset before = loadPreset(keptBy2.filePath("hand-work.json")).preset;
        const Preset after = with({"beaufort.force=4"}, before);
        QVERIFY(after.waves[3] == before.waves[3] && after.waves.back() == before.waves.back() &&
                !after.waves[7].enabled);
        QVERIFY(after.foam.streaks == 0.1 && after.wind.speed == 12 && after.foam.spray == atForce(4).foam.spray);
        QVERIFY(after.waves[4].amplitude < before.waves[4].amplitude / 4);
    }

    /// Each table is what `sample` printed in that release.
    void aSeaKeepsItsHeightsAlsoOnceItIsSavedAgain() {
        const QFileInfoList tables = keptBy2.entryInfoList({"*.csv"});
        QCOMPARE(tables.size(), 7);
        for (const QFileInfo& table : tables) {
            const Folder folder;
            const QString old = keptBy2.filePath(table.completeBaseName() + ".json");
            for (const QString& file : {old, folder.write("new.json", encodePreset(loadPreset(old).preset))}) {
                QStringList arguments = {"sample", file};
                for (const QString& row : QString(contentsOf(table.filePath())).trimmed().split('\n').mid(1))
                    arguments << "--at" << row.section(',', 0, 2);
                QCOMPARE(stormahead(arguments).out, contentsOf(table.filePath()));
            }
        }
    }

    void aKeyedClassicKeepsItsHeelThroughItsOwnForce() {
        const QByteArray rows =
            stormahead({"trace", keptBy2.filePath("classic-keyed.json"), "--time", "13", "--seconds", "0"}).out;
        VERIFY_CONTAINS(rows, "13.000000,-0.959229,-0.058263,0.192943,0.000000,0,0,0");
    }

    void theExamplesOfTheSecondManualStillRun() {
        // As printed, but for the size and the quality of the pictures, and the length of the longest.
        const char* examples = R"(
            stormahead() {
                if [[ $1 = render && $* != *.wav* ]]; then "$0" "$@" --size 32x16 --quality standard; else "$0" "$@"; fi
            }
            stormahead render voyage -o voyage.mp4 --fps 1
            stormahead show classic --beaufort 7.5 --set rain.count=5000 --set name='Near gale' > near-gale.json
            stormahead show near-gale.json --set 'waves.+={"amplitude": 1, "kx": 0, "kz": 0.035, "omega": 0.59}' > swell.json
            stormahead show gale --beaufort 8 --set beaufort.direction=90 > beam-sea.json
            stormahead show gale --set 'waves=[]' --set beaufort.force=8 > plain.json
            stormahead show gale --set water.chop=0 --set ship.heel=0 --set ship.canvas=1 > old.json
            stormahead check near-gale.json swell.json beam-sea.json plain.json old.json
            stormahead render gale -o gale.exr --size 1280x720
            stormahead render gale -o shot.mov --seconds 1 --fps 23.976 --size 640x360
            stormahead export night --format cube --size 33 -o night.cube
            stormahead render gale -o storm.exr --projection equirect --size 1024x512
            stormahead export gale --format height -o height.exr --size 1024x1024 --metres 512 --tile
            stormahead render gale -o deck.png --set camera.view=map --set camera.grid=1.5 --set ship.rigging=false
            stormahead render gale -o gale.wav --seconds 60
            stormahead render gale -o silent.mp4 --seconds 2 --size 640x360 --mute
            stormahead bench gale --size 32x16 --frames 2 --passes)";
        const Folder folder;
        const Outcome outcome = run("bash", {"-eo", "pipefail", "-c", examples, PROGRAM}, folder.path());
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        QCOMPARE(folder.entries().size(), 14);
        QCOMPARE(loadPreset(folder.filePath("swell.json")).preset.waves.size(), dialTerms + 1);
    }

    void theExamplesOfTheManualStillRun() {
        // As printed, but for the size of the pictures.
        const char* examples = R"(
            stormahead() { if [ $1 = render ]; then "$0" "$@" --size 32x18; else "$0" "$@"; fi; }
            stormahead show classic --beaufort 7.5 --set rain.count=5000 --set name='Near gale' > near-gale.json
            stormahead show near-gale.json --set 'waves.24={"amplitude": 1, "kx": 0, "kz": 0.035, "omega": 0.59}' > swell.json
            stormahead check near-gale.json swell.json
            stormahead show classic --set beaufort.direction=90 | stormahead show /dev/stdin --beaufort 8 > beam-sea.json
            stormahead trace classic --seconds 600 --fps 30 > classic.csv
            stormahead render hurricane -o hurricane.png --size 2560x1440 --time 14
            stormahead render hurricane.png -o again.png --size 2560x1440
            cmp hurricane.png again.png
            stormahead render night -o night.mp4 --seconds 2 --size 1280x720
            stormahead render dawn -o dawn.gif --seconds 2 --fps 25 --size 480x270
            stormahead render gale -o loop.webm --seconds 20 --fps 10 --size 320x180 --loop
            for share in 0-29 30-59; do
                stormahead render gale -o f%04d.png --seconds 2 --size 320x180 --frames $share &
            done; wait
            stormahead export gale --beaufort 6 --format glsl -o sea.glsl
            stormahead export gale --format python -o sea.py
            python3 -Bc 'import sea; print(sea.storm_height(0, 0, 12.5))'
            stormahead export night --format cube -o night.cube
            stormahead schema > stormahead.schema.json
            stormahead sample classic --at 0,0,0 --at 10,-4,1)";
        const Folder folder;
        const Outcome outcome = run("bash", {"-eo", "pipefail", "-c", examples, PROGRAM}, folder.path());
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        VERIFY_CONTAINS(outcome.out, "0,0,0,1.239581,0.217700,-0.013264\n10,-4,1,3.556768,-0.023472,0.137211");
        QCOMPARE(folder.entries().size(), 60 + 13);
        QVERIFY(with({"name=", "description="}, loadPreset(folder.filePath("beam-sea.json")).preset) ==
                readPreset(R"({"beaufort": {"force": 8, "direction": 90}})"));
    }
};

QTEST_GUILESS_MAIN(ReleasedTest)
#include "released_test.moc"
