#include "scene/export/offscreen_renderer.h"
#include "scene/sim/simulation.h"
#include "tests/support/support.h"

using namespace storm;
using namespace storm::test;

namespace {

constexpr QSize size = {160, 90};

/// How much neighbours in a row differ.
double sharpness(const QImage& image, QRect part) {
    return difference(image.copy(part), image.copy(part.translated(1, 0)));
}

double brightness(const QImage& image) {
    QImage black = image;
    black.fill(Qt::black);
    return difference(image, black);
}

}  // namespace

class ExposureTest : public QObject {
    Q_OBJECT

    QImage sequence(const std::vector<std::string>& settings, double time = 2, double fps = 30) {
        return renderer_.render({with(settings, dry_), {time, {}, Quality::Film, 1, fps}, size});
    }

    OffscreenRenderer renderer_;
    Preset dry_ = with({"rain.count=0"});

private slots:
    void theShutterBlursWhatMoves() {
        const QRect sea = {0, 60, 150, 30};
        const double closed = sharpness(sequence({"camera.orbitSpeed=60", "camera.shutter=0"}, 2, 4), sea);
        const double open = sharpness(sequence({"camera.orbitSpeed=60", "camera.shutter=360"}, 2, 4), sea);
        QVERIFY2(open < 0.6 * closed, qPrintable(QString("%1 %2").arg(open).arg(closed)));
    }

    void theLensBlursAllButItsFocus() {
        const QRect sails = {60, 15, 40, 30};
        const double pinhole = sharpness(sequence({}), sails);
        VERIFY_NEAR(sharpness(sequence({"camera.aperture=1"}), sails) / pinhole, 1, 0.15);
        QVERIFY(sharpness(sequence({"camera.aperture=1", "camera.focus=5"}), sails) < 0.5 * pinhole);
    }

    void aFlashStaysOutOfTheFrameBefore() {
        const double strike = flashAt(AnimationEvaluator(dry_), {30}).struckAt;
        const double dark = brightness(sequence({"camera.shutter=360"}, strike - 0.04));
        VERIFY_NEAR(brightness(sequence({"camera.shutter=360"}, strike - 0.002)), dark, 0.5);
        QVERIFY(brightness(sequence({"camera.shutter=360"}, strike + 0.002)) > dark + 5);
    }

    void supersamplingAddsLightAndNotLevels() {
        // The sun's glints are far smaller than these pixels, and far brighter than white.
        const Preset sunny = with({"sky.cloudCover=0", "ship.visible=false", "camera.azimuth=42", "camera.orbitSpeed=0",
                                   "camera.fov=120", "grade.bloom=0", "grade.exposure=-2", "fog.visibility=20000"},
                                  dry_);
        const auto brightest = [](const QImage& image) {
            int most = 0;
            for (int at = 0; at < 48 * 40; ++at) most = std::max(most, qGray(image.pixel(at % 48, at / 48)));
            return most;
        };
        const QImage large = renderer_.render({sunny, {}, {192, 160}});
        const int afterGrading = brightest(large.scaled(48, 40, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        QVERIFY(brightest(renderer_.render({sunny, {.supersampling = 4}, {48, 40}})) > afterGrading + 20);
    }
};

QTEST_GUILESS_MAIN(ExposureTest)
#include "sampling_test.moc"
