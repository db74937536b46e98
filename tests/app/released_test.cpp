#include <QDir>

#include "scene/params/json_text.h"
#include "tests/support.h"

using namespace storm;
using namespace storm::test;

namespace {

const QDir kept(SOURCE_DIR "/tests/released/0.1.0");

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
        const QFileInfoList files = kept.entryInfoList({"*.json"});
        QVERIFY(files.size() >= 4);
        for (const QFileInfo& file : files)
            QCOMPARE(firstLoss(contentsOf(file.filePath()), loadPreset(file.filePath()).preset), "");
        QVERIFY(!firstLoss(contentsOf(kept.filePath("gale.json")), {}).empty());
    }

    void aPictureOpensWhole() {
        const LoadedPreset loaded = loadPreset(kept.filePath("loop-frame.png"));
        QCOMPARE(firstLoss(contentsOf(kept.filePath("loop-frame.json")), loaded.preset), "");
        QVERIFY(loaded.moment->time == 3.5 && loaded.moment->loop == 20 && loaded.moment->quality == Quality::Standard);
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
