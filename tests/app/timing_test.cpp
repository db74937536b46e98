#include <QFileInfo>
#include <QImageReader>

#include "scene/animation/evaluator.h"
#include "scene/waves/sea.h"
#include "tests/support/support.h"

using namespace storm;
using namespace storm::test;

namespace {

double brightnessOf(const QString& path) {
    const QImage image(path);
    QImage black(image.size(), QImage::Format_RGB32);
    black.fill(Qt::black);
    return image.isNull() ? -1 : difference(image, black);
}

double secondsOfWav(const QString& path) { return static_cast<double>(QFileInfo(path).size() - 44) / 4 / 48000; }

}  // namespace

/// What the commands make of in points, ends, loops and fades, and of options that a result has no use for.
class TimingTest : public QObject {
    Q_OBJECT

    /// Runs a command, whose words are parted by spaces, in the test's folder.
    Outcome command(const QString& words) { return stormahead(words.split(' '), folder_->path()); }
    Outcome draw(const QString& words) { return command("render " + words + " --size 32x18 --quality standard"); }
    QString path(const QString& name) { return folder_->filePath(name); }

    std::optional<Folder> folder_;

private slots:
    void init() { folder_.emplace(); }

    void aLoopIsOfItsOwnRange() {
        folder_->write("a.json", R"({"animation": {"start": 30, "length": 20, "tracks": {"grade.fade": [
            {"time": 0, "value": 0.5}, {"time": 30, "value": 0}, {"time": 40, "value": 1}, {"time": 50, "value": 0}]}}})");
        QCOMPARE(draw("a.json --loop --fps 1 --frames 9-10 -o f%d.png").status, 0);
        QVERIFY(brightnessOf(path("f9.png")) > 0.5 && brightnessOf(path("f10.png")) < 0.5);
        QCOMPARE(draw("f9.png -o again.png").status, 0);
        QCOMPARE(contentsOf(path("again.png")), contentsOf(path("f9.png")));
        VERIFY_CONTAINS(draw("a.json --loop --time 0 --seconds 20 -o g%d.png").err, "at 20 s than at 0");
        QCOMPARE(draw("a.json --loop --fps 29.97 --frames 0 -o g%d.png").status, 0);
    }

    void aCutFallsOnItsFrame() {
        folder_->write("a.json", R"({"animation": {"start": 10.1, "tracks": {"grade.fade": [
            {"time": 0, "value": 0, "ease": "hold"}, {"time": 10.3, "value": 1}]}}})");
        QCOMPARE(draw("a.json --seconds 1 --fps 25 --frames 4-5 -o f%d.png").status, 0);
        QVERIFY(brightnessOf(path("f4.png")) > 20 && brightnessOf(path("f5.png")) < 0.5);
    }

    void aSoundRunsToTheEndWithItsThunder() {
        QCOMPARE(command("render voyage -o a.wav --time 88").status, 0);
        QCOMPARE(secondsOfWav(path("a.wav")), 2);
        folder_->write("a.json",
                       R"({"lightning": {"perMinute": 0}, "sound": {"sea": 0, "wind": 0, "rain": 0, "ship": 0},
            "animation": {"cues": [{"time": 2, "event": "lightning"}]}})");
        QCOMPARE(command("render a.json -o a.wav").status, 0);
        const QByteArray bytes = contentsOf(path("a.wav")).mid(44);
        const std::span samples(reinterpret_cast<const qint16*>(bytes.data()),
                                static_cast<std::size_t>(bytes.size() / 2));
        QVERIFY(std::ranges::max(samples) > 1000);
    }

    void aFrameOfALoopHasOneSeaInEveryCommand() {
        QCOMPARE(draw("gale --seconds 20 --loop --fps 1 --frames 7 -o f%d.png").status, 0);
        const double height = seaOf(loadPreset("gale").preset, {7, {20}}).height({3, 4});
        QVERIFY(std::abs(height - seaOf(loadPreset("gale").preset, {7}).height({3, 4})) > 0.05);
        VERIFY_NEAR(command("sample f7.png --at 3,4,7").out.split(',').at(8).toDouble(), height, 1e-6);
        VERIFY_NEAR(seaOf(decodePreset(command("show f7.png --time 7").out, "it"), {7}).height({3, 4}), height, 1e-9);
        QCOMPARE(command("export f7.png --format python -o sea.py").status, 0);
        VERIFY_NEAR(
            run("python3", {"-Bc", "import sea; print(sea.storm_height(3, 4, 7))"}, folder_->path()).out.toDouble(),
            height, 1e-6);
    }

    void everyCommandNamesCrowdedCues() {
        folder_->write("a.json",
                       R"({"animation": {"cues": [{"time": 5, "event": "wave"}, {"time": 8, "event": "wave"}]}})");
        for (const char* words : {"check a.json", "show a.json", "sample a.json --at 0,0,0", "trace a.json --seconds 0",
                                  "export a.json --format js", "render a.json --seconds 0.1 -o a.wav"})
            VERIFY_CONTAINS(command(words).err, "left out: 1 (wave at 8 s)");
    }

    void aFadeIsInNoLutAndNoStillWithoutATime() {
        QVERIFY(command("export voyage --format cube --size 2").out.endsWith("1.00000 1.00000 1.00000\n"));
        QCOMPARE(draw("voyage -o a.png").status, 0);
        QCOMPARE(draw("voyage --time 0 -o b.png").status, 0);
        QVERIFY(brightnessOf(path("a.png")) > 50 && brightnessOf(path("b.png")) < 0.5);
    }

    void aTileSuitsEveryFrame() {
        const QString tile = "export voyage --format height --size 8x8 --metres 40 --tile --fps 1 -o h%d.exr --frames ";
        QCOMPARE(command(tile + "0-1").status, 0);
        for (const char* frames : {"45-45", "0-45"})
            VERIFY_CONTAINS(command(tile + frames).err, "too small for this sea");
    }

    void normalsAsAPngAreInTangentSpace() {
        // At the origin, this sea rises toward starboard, which is down the picture.
        folder_->write("a.json", R"({"waves": [{"amplitude": 1, "kx": 0, "kz": 0.5, "omega": 1}]})");
        QCOMPARE(command("export a.json --format normal --size 3x3 --metres 0.3 -o n.png").status, 0);
        const QImage map(path("n.png"));
        QCOMPARE(map.depth(), 64);
        const QColor normal = map.pixelColor(1, 1);
        VERIFY_NEAR(2 * normal.redF() - 1, 0, 1e-4);
        VERIFY_NEAR(2 * normal.greenF() - 1, 0.5 / std::hypot(0.5, 1), 1e-4);
        VERIFY_NEAR(2 * normal.blueF() - 1, 1 / std::hypot(0.5, 1), 1e-4);
    }

    void anOptionActsOrIsRefused() {
        VERIFY_CONTAINS(command("render gale --seconds 1 -o a.wav --size 9x9").err, "--size is not for a sound");
        VERIFY_CONTAINS(command("render gale --seconds 1 -o a.wav --quality film").err, "--quality is not for a sound");
        VERIFY_CONTAINS(command("sample gale --at 0,0,0 --device nosuch").err, "without --gpu");
        QCOMPARE(draw("gale --seconds 1 --fps 2 -o j%04d.jpg").status, 0);
        QCOMPARE(folder_->entries(), (QStringList{"j0000.jpg", "j0001.jpg"}));
        QCOMPARE(QImageReader::imageFormat(path("j0001.jpg")), "jpeg");
    }
};

QTEST_GUILESS_MAIN(TimingTest)
#include "timing_test.moc"
