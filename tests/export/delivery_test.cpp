#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputFile.h>

#include "scene/export/offscreen_renderer.h"
#include "scene/export/sea_map.h"
#include "scene/export/still.h"
#include "scene/export/text_export.h"
#include "scene/waves/sea.h"
#include "tests/support/support.h"

using namespace storm;
using namespace storm::test;

namespace {

std::vector<float> channelOf(const QString& path, const char* name = "G") {
    Imf::InputFile file(qPrintable(path));
    const Imath::Box2i window = file.header().dataWindow();
    std::vector<float> values(static_cast<std::size_t>(window.max.x + 1) * static_cast<std::size_t>(window.max.y + 1));
    Imf::FrameBuffer buffer;
    buffer.insert(name, Imf::Slice::Make(Imf::FLOAT, values.data(), window));
    file.setFrameBuffer(buffer);
    file.readPixels(0, window.max.y);
    return values;
}

double columnStep(const QImage& image, int from, int to) {
    return difference(image.copy(from, 0, 1, image.height()), image.copy(to, 0, 1, image.height()));
}

}  // namespace

class DeliveryTest : public QObject {
    Q_OBJECT

private slots:
    void anExrIsLinearLightBeforeTheGrade() {
        const Folder folder;
        const Preset sunny =
            with({"sky.cloudCover=0", "camera.azimuth=42", "fog.visibility=20000", "ship.visible=false"});
        const auto light = [&](const std::vector<std::string>& settings) {
            exportStill({with(settings, sunny), {.quality = Quality::Standard}, {320, 180}}, folder.filePath("a.exr"));
            return channelOf(folder.filePath("a.exr"));
        };
        const std::vector<float> plain = light({});
        const std::vector<float> bright =
            light({"grade.exposure=3", "grade.bloom=2", "grade.vignette=1", "grade.saturation=0"});
        for (std::size_t i = 0; i < plain.size(); ++i) VERIFY_NEAR(bright[i] / plain[i], 8, 0.05);
        QVERIFY(std::ranges::max(plain) > 10);
    }

    void aPanoramaHasNoSeamAndSaysWhatItIs() {
        const Folder folder;
        exportStill({loadPreset("hurricane").preset,
                     {.time = 21, .quality = Quality::Standard, .isPanorama = true},
                     {800, 400}},
                    folder.filePath("a.png"));
        const QImage image(folder.filePath("a.png"));
        for (const int seam : {0, 100, 300, 500, 700}) {
            const int before = (seam + 799) % 800;
            QVERIFY(columnStep(image, before, seam) <
                    1.5 * std::max(columnStep(image, before - 2, before - 1), columnStep(image, seam + 1, seam + 2)));
        }
        QVERIFY(contentsOf(folder.filePath("a.png")).contains("equirectangular") &&
                loadPreset(folder.filePath("a.png")).still->isPanorama);
        saveImage(image, folder.filePath("a.jpg"), true);
        QVERIFY(contentsOf(folder.filePath("a.jpg")).contains("equirectangular") &&
                difference(QImage(folder.filePath("a.jpg")), image) < 4);
    }

    void proResHasTenRealBits() {
        if (isWindows) QSKIP("the zip has no ffmpeg");
        const Folder folder;
        exportSequence({with({"sky.cloudCover=0", "rain.count=0"}), {}, {64, 64}}, {0.1, 24000.0 / 1001},
                       folder.filePath("a.mov"));
        const QString stream = run("ffprobe", {"-show_streams", folder.filePath("a.mov")}).out;
        for (const char* fact : {"profile=HQ", "pix_fmt=yuv422p10le", "color_space=bt709", "color_primaries=bt709",
                                 "color_transfer=iec61966-2-1", "r_frame_rate=24000/1001"})
            VERIFY_CONTAINS(stream, fact);
        const QImage deep =
            OffscreenRenderer().render({{}, {.quality = Quality::Standard}, {160, 90}, {}, {}, PixelFormat::Graded16});
        std::set<int> levels;
        for (int at = 0; at < 160 * 90; ++at) levels.insert(deep.pixelColor(at % 160, at / 160).rgba64().green() >> 6);
        QVERIFY(levels.size() > 400);
    }

    void mapsAgreeWithTheSea() {
        const Folder folder;
        const Preset preset = wildestSea();
        const auto map = [&](SeaMap::Kind kind, const char* channel) {
            exportMap({preset, {12.5}, {70, 66}}, {kind, 350}, {}, folder.filePath("a.exr"));
            return channelOf(folder.filePath("a.exr"), channel);
        };
        const std::vector<float> heights = map(SeaMap::Kind::Height, "B");
        const std::vector<float> normals = map(SeaMap::Kind::Normal, "R");
        const std::vector<float> foam = map(SeaMap::Kind::Foam, "R");
        for (std::size_t at = 0; at < heights.size(); at += 13) {
            const Sea::Point water =
                seaOf(preset, {12.5}).at((glm::dvec2(at % 70, at / 70) + 0.5 - glm::dvec2(35, 33)) * 5.0);
            VERIFY_NEAR(heights[at], water.height, 1e-5);
            VERIFY_NEAR(normals[at], -water.slope.x / std::hypot(1, length(water.slope)), 1e-5);
            QCOMPARE(foam[at] > 0, water.height > preset.foam.start);
        }
    }

    void aTileHasNoSeamAndOneTooSmallNamesASizeThatDoes() {
        const Folder folder;
        const auto tile = [&](double metres) {
            return exportMap({loadPreset("gale").preset, {}, {512, 512}}, {SeaMap::Kind::Height, metres, true}, {},
                             folder.filePath("a.exr"));
        };
        const double enough =
            QRegularExpression(R"((\d+) m would do)").match(refusalOf([&] { tile(40); })).captured(1).toDouble();
        VERIFY_CONTAINS(tile(enough).c_str(), "the terms moved by");
        const std::vector<float> heights = channelOf(folder.filePath("a.exr"));
        VERIFY_NEAR(
            4 * std::sqrt(std::inner_product(heights.begin(), heights.end(), heights.begin(), 0.0) / (512 * 512)), 7.8,
            0.78);
        const auto step = [&](std::size_t from, std::size_t to) {
            double sum = 0;
            for (std::size_t i = 0; i < 512; ++i)
                sum += std::abs(heights[512 * i + from] - heights[512 * i + to]) +
                       std::abs(heights[512 * from + i] - heights[512 * to + i]);
            return sum;
        };
        VERIFY_NEAR(step(511, 0) / step(0, 1), 1, 0.15);
    }

    void aLutOnAnUngradedStillGivesTheGradedOne() {
        if (isWindows) QSKIP("the zip has no ffmpeg");
        const Folder folder;
        const Preset graded = with({"grade.red=[[0,0.05],[0.5,0.6],[1,1]]", "grade.blue=[[0,0],[1,0.8]]",
                                    "grade.midtones=#60a080", "grade.shadowAmount=2", "grade.saturation=1.3"});
        Preset plain;
        plain.grade = {.curve = plain.grade.red, .shadows = {0x808080}, .highlights = {0x808080}};
        OffscreenRenderer renderer;
        saveImage(renderer.render({plain, {.quality = Quality::Standard}, {160, 90}}), folder.filePath("plain.png"));
        QVERIFY(contentsOf(folder.write("a.cube", exportText(graded, "cube", {0}, 33))).contains("LUT_3D_SIZE 33"));
        run("ffmpeg", {"-i", "plain.png", "-vf", "lut3d=a.cube", "graded.png"}, folder.path());
        VERIFY_NEAR(difference(QImage(folder.filePath("graded.png")),
                               renderer.render({graded, {.quality = Quality::Standard}, {160, 90}})),
                    0, 1);
    }

    void anAnimationTravelsInAPngAndSplitsIntoShares() {
        const Folder folder;
        const RenderRequest request = {
            loadPreset("voyage").preset, {.time = 47, .quality = Quality::Standard}, {64, 36}};
        exportSequence(request, {4, 10}, folder.filePath("whole%d.png"));
        exportSequence(request, {4, 10, false, {{35, 35}}}, folder.filePath("share%d.png"));
        QCOMPARE(contentsOf(folder.filePath("share35.png")), contentsOf(folder.filePath("whole35.png")));
        QVERIFY(loadPreset(folder.filePath("share35.png")).preset == request.preset);
        VERIFY_CONTAINS(exportText(request.preset, "csharp", {47}), "This is its sea at 47 s");
    }
};

QTEST_GUILESS_MAIN(DeliveryTest)
#include "delivery_test.moc"
