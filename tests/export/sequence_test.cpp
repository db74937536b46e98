#include "scene/export/sequence.h"

#include <QStandardPaths>

#include "scene/export/offscreen_renderer.h"
#include "scene/export/still.h"
#include "scene/export/time_left.h"
#include "tests/support/support.h"

using namespace storm;
using namespace storm::test;

namespace {

const RenderRequest request = {{}, {.time = 7, .quality = Quality::Standard}, {160, 90}};

glm::dvec3 meanColor(const QImage& image) {
    glm::dvec3 sum(0);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            sum += glm::dvec3(qRed(image.pixel(x, y)), qGreen(image.pixel(x, y)), qBlue(image.pixel(x, y)));
    }
    return sum / (1.0 * image.width() * image.height());
}

QString probe(const QString& path) { return run("ffprobe", {"-count_frames", "-show_streams", "file:" + path}).out; }

QList<QImage> framesOf(const Folder& folder, const QString& video) {
    run("ffmpeg", {"-y", "-i", video, "-sws_flags", "accurate_rnd+full_chroma_int", video + "%03d.png"}, folder.path());
    QList<QImage> frames;
    for (const QString& name : folder.entries().filter(video + "0")) frames << QImage(folder.filePath(name));
    return frames;
}

}  // namespace

class FilmTest : public QObject {
    Q_OBJECT

private slots:
    void anMp4HasTheColoursOfTheStill() {
        const Folder folder;
        exportSequence(request, {0.3, 30}, folder.filePath("a.mp4"));
        const QString stream = probe(folder.filePath("a.mp4"));
        for (const char* fact : {"codec_name=h264", "pix_fmt=yuv420p", "color_space=bt709", "color_primaries=bt709",
                                 "color_transfer=iec61966-2-1", "nb_read_frames=9"}) {
            VERIFY_CONTAINS(stream, fact);
        }
        run("ffmpeg", {"-i", "a.mp4", "-sws_flags", "accurate_rnd+full_chroma_int", "-frames:v", "1", "first.png"},
            folder.path());
        const glm::dvec3 gap =
            meanColor(QImage(folder.filePath("first.png"))) - meanColor(OffscreenRenderer().render(request));
        for (int channel = 0; channel < 3; ++channel) VERIFY_NEAR(gap[channel], 0, 1);
    }

    void aWebmIsTaggedToo() {
        const Folder folder;
        exportSequence(request, {0.1, 30}, folder.filePath("a.webm"));
        for (const char* fact :
             {"codec_name=vp9", "color_space=bt709", "color_primaries=bt709", "color_transfer=iec61966-2-1"})
            VERIFY_CONTAINS(probe(folder.filePath("a.webm")), fact);
    }

    void anNtscRateIsExact() {
        const Folder folder;
        for (const auto& [typed, exact] : {std::pair("29.97", "30000/1001"),
                                           {"23.976", "24000/1001"},
                                           {"60000/1001", "60000/1001"},
                                           {"12.5", "25/2"}}) {
            stormahead({"render", "-o", "a.mp4", "--seconds=0.2", "--size=16x16", "--fps", typed}, folder.path());
            VERIFY_CONTAINS(probe(folder.filePath("a.mp4")), QString("r_frame_rate=") + exact);
        }
    }

    void aDarkSkyKeepsItsDither() {
        const Folder folder;
        const Preset dark = with({"sky.cloudCover=0", "rain.count=0", "lightning.perMinute=0", "ship.visible=false"},
                                 loadPreset("night").preset);
        for (const QString name : {"a.mp4", "a.webm"}) {
            exportSequence({dark, {.quality = Quality::Standard}, {1280, 720}}, {0.3, 30}, folder.filePath(name));
            const QImage last = framesOf(folder, name).last();
            // A band is a stretch of one colour.
            int flat = 0;
            for (int block = 0; block < 50 * 25; ++block) {
                const QImage part = last.copy(block % 50 * 8, block / 50 * 8, 8, 8);
                flat += part == part.transformed(QTransform::fromScale(-1, -1)) && part.pixel(0, 0) == part.pixel(4, 3)
                            ? 1
                            : 0;
            }
            QVERIFY2(flat < 40, qPrintable(name + " " + QString::number(flat)));
        }
    }

    void theSkyOfAGifStandsStill() {
        const Folder folder;
        // A lower eye would ride on the water.
        const Preset still = with({"camera.orbitSpeed=0", "camera.sway=0", "camera.elevation=1", "wind.speed=0"},
                                  loadPreset("dawn").preset);
        exportSequence({still, {.quality = Quality::Standard}, {320, 180}}, {1, 25}, folder.filePath("a.gif"));
        const QList<QImage> frames = framesOf(folder, "a.gif");
        QCOMPARE(frames.size(), 25);
        int flickers = 0;
        for (qsizetype i = 1; i < frames.size(); ++i) {
            for (int at = 0; at < 100 * 90; ++at) {
                const auto pixel = [&](qsizetype frame) { return frames[frame].copy(at % 100, at / 100, 1, 1); };
                const glm::dvec3 step = abs(meanColor(pixel(i)) - meanColor(pixel(i - 1)));
                flickers += std::max({step.r, step.g, step.b}) > 4 ? 1 : 0;
            }
        }
        VERIFY_NEAR(flickers / (24.0 * 100 * 90), 0, 0.01);
    }

    void aFilmFromAFrameOfALoopStartsWithThatFrame() {
        const Folder folder;
        exportSequence({{}, {}, {64, 36}}, {20, 4, true, {{30, 30}}}, folder.filePath("a%d.png"));
        stormahead({"render", "a30.png", "-o", "b%d.png", "--seconds=0.01", "--size=64x36"}, folder.path());
        QCOMPARE(difference(QImage(folder.filePath("a30.png")), QImage(folder.filePath("b0.png"))), 0);
    }

    void anotherEncoderStandsInForX264() {
        const Folder folder;
        const QByteArray real = QStandardPaths::findExecutable("ffmpeg").toUtf8();
        // An ffmpeg that has OpenH264 alone.
        const QByteArray script =
            "#!/bin/bash\n[[ $* == *libopenh264* ]] && exec " + real + R"( "${@/libopenh264/libx264}")";
        QFile::setPermissions(folder.write("ffmpeg", script), QFile::ReadOwner | QFile::ExeOwner);
        run("env", {"PATH=" + folder.path(), PROGRAM, "render", "-o", "a.mp4", "--seconds=0.1", "--size=64x36"},
            folder.path());
        VERIFY_CONTAINS(probe(folder.filePath("a.mp4")), "nb_read_frames=3");
    }

    void awkwardNamesStayFileNames() {
        const Folder folder;
        const QStringList names = {"-y 100%d.mp4", "pipe:1 $(x).webm", "a%03d:b.gif"};
        for (const QString& name : names) {
            const Outcome outcome = stormahead(
                {"render", "--output=" + name, "--seconds=0.1", name.endsWith("mp4") ? "--size=64x36" : "--size=63x35"},
                folder.path());
            QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
            QVERIFY(QFile::rename(folder.filePath(name), folder.filePath("found")));
            VERIFY_CONTAINS(probe(folder.filePath("found")), "nb_read_frames=3");
            QVERIFY(QFile::remove(folder.filePath("found")));
        }
        QCOMPARE(folder.entries(), {});
    }

    void aShareIsTheSameAsItsPartOfTheWhole() {
        const Folder whole;
        const Folder part;
        const RenderRequest tiny = {{}, {}, {64, 36}};
        exportSequence(tiny, {1.5, 24}, whole.filePath("f%04d.png"));
        exportSequence(tiny, {1.5, 24, false, {{31, 33}}}, part.filePath("f%04d.png"));
        QCOMPARE(whole.entries().size(), 36);
        QCOMPARE(part.entries(), QStringList({"f0031.png", "f0032.png", "f0033.png"}));
        for (const QString& name : part.entries())
            QCOMPARE(contentsOf(part.filePath(name)), contentsOf(whole.filePath(name)));
    }

    void theSeamOfALoopIsAStepLikeAnyOther() {
        const Folder folder;
        exportSequence({{}, {}, {64, 36}}, {20, 4, true}, folder.filePath("%d.png"));
        const auto frame = [&](int index) { return QImage(folder.filePath(QString::number(index % 80) + ".png")); };
        double largest = 0;
        for (int i = 0; i < 79; ++i) largest = std::max(largest, difference(frame(i), frame(i + 1)));
        QVERIFY(difference(frame(79), frame(80)) <= largest);
    }

    void aVideoReportsItsSoundAndThenItsPictures() {
        const Folder folder;
        QStringList reports;
        TimeLeft timeLeft;
        exportSequence({{}, {}, {32, 18}}, {3, 1}, folder.filePath("a.mp4"),
                       [&](Completion done) { reports << timeLeft.describe(done).section(", about", 0, 0); });
        reports.removeDuplicates();
        reports.removeOne("0%");
        QCOMPARE(reports.last(4), QStringList({"making the sound, 100%", "33%", "66%", "100%"}));
        QVERIFY(reports.filter("making the sound").size() > 1);
    }

    void aCancelledJobLeavesAllThatItHasNotFinished() {
        const Folder folder;
        for (const char* name : {"a.gif", "a.mp4", "still.png"}) folder.write(name, "old");
        const Progress cancelHalfway = [](Completion done) {
            if (done.fraction > 0.5 && !done.isOfSoundtrack) throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 exportSequence(request, {0.2, 30}, folder.filePath("a.mp4"), cancelHalfway));
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 exportSequence(request, {0.2, 30}, folder.filePath("a.gif"), cancelHalfway));
        QVERIFY_THROWS_EXCEPTION(Cancelled, exportStill(request, folder.filePath("still.png"), cancelHalfway));
        QCOMPARE(folder.entries(), QStringList({"a.gif", "a.mp4", "still.png"}));
        for (const QString& name : folder.entries()) QCOMPARE(contentsOf(folder.filePath(name)), "old");
    }

    void whatCannotWorkIsRefusedWithItsReason() {
        const Folder folder;
        const QString path = folder.filePath("a.mp4");
        VERIFY_CONTAINS(refusalOf([&] { exportSequence({{}, {}, {161, 90}}, {}, path); }), "even");
        VERIFY_CONTAINS(refusalOf([&] { exportSequence(request, {19, 30, true}, path); }), "at least 20");
        VERIFY_CONTAINS(refusalOf([&] { exportSequence(request, {1, 30, false, {{0, 30}}}, path); }), "from 0 to 29");
        VERIFY_CONTAINS(refusalOf([&] { exportSequence(request, {}, folder.filePath("a.png")); }), "f%04d.png");

        const Folder tools;
        const auto renderWithTools = [&] {
            return run("env", {"PATH=" + tools.path(), PROGRAM, "render", "-o", path, "--seconds=0.1", "--size=64x36"});
        };
        VERIFY_CONTAINS(renderWithTools().err, "needs the ffmpeg program");
        QFile::setPermissions(tools.write("ffmpeg", "#!/bin/sh\necho Unknown encoder >&2\nexit 1\n"),
                              QFile::ReadOwner | QFile::ExeOwner);
        const Outcome failed = renderWithTools();
        QCOMPARE(failed.status, 1);
        VERIFY_CONTAINS(failed.err, "choose WebM");
        QCOMPARE(folder.entries(), {});
    }
};

QTEST_GUILESS_MAIN(FilmTest)
#include "sequence_test.moc"
