#include "scene/export/offscreen_renderer.h"
#include "tests/support/support.h"

using namespace storm;
using namespace storm::test;

namespace {

/// The mean difference in the part of the picture where it is greatest, so that a small thing cannot hide in the whole.
double worstDifference(const QImage& a, const QImage& b) {
    constexpr int side = 30;
    double worst = 0;
    for (int y = 0; y < a.height(); y += side) {
        for (int x = 0; x < a.width(); x += side)
            worst = std::max(worst, difference(a.copy(x, y, side, side), b.copy(x, y, side, side)));
    }
    return worst;
}

}  // namespace

class ReferencesTest : public QObject {
    Q_OBJECT

    OffscreenRenderer renderer_;

private slots:
    void picturesMatchTheirReferences_data() {
        QTest::addColumn<Quality>("quality");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QStringList>("faults");
        const QStringList faults = {"waves.5.enabled=false", "foam.opacity=0.4", "sky.cloudDarkness=0.6",
                                    "ship.sails=#908a7c"};
        QTest::addRow("gale-film") << Quality::Film << "gale" << faults.last(1);
        for (const Quality quality : {Quality::Standard, Quality::High}) {
            QTest::addRow("gale-%s", nameOf(quality).data()) << quality << "gale" << faults;
            QTest::addRow("dawn-%s", nameOf(quality).data())
                << quality << "dawn" << QStringList{"water.ripples=0.9", "ship.visible=false"};
            QTest::addRow("hurricane-%s", nameOf(quality).data())
                << quality << "hurricane" << QStringList{"rain.count=0"};
        }
    }
    void picturesMatchTheirReferences() {
        QFETCH(Quality, quality);
        QFETCH(QString, name);
        QFETCH(QStringList, faults);
        // Halving hides how another driver filters and rounds.
        const auto picture = [&](const Preset& preset) {
            return renderer_.render({preset, {3, {}, quality}, {480, 300}})
                .scaled(240, 150, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        constexpr double tolerance = 3;
        const Preset preset = loadPreset(name).preset;
        const QString path = QString(SOURCE_DIR "/tests/render/references/") + QTest::currentDataTag() + ".png";
        const QImage drawn = picture(preset);
        if (qEnvironmentVariableIsSet("UPDATE_PICTURES")) QVERIFY(drawn.save(path));
        VERIFY_NEAR(worstDifference(drawn, QImage(path)), 0, tolerance);
        for (const QString& fault : faults) {
            const double gap = worstDifference(picture(with({fault.toStdString()}, preset)), QImage(path));
            QVERIFY2(gap > 1.5 * tolerance, qPrintable(fault + " " + QString::number(gap)));
        }
    }
};

QTEST_GUILESS_MAIN(ReferencesTest)
#include "references_test.moc"
