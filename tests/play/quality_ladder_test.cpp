#include "scene/play/quality_ladder.h"

#include <random>

#include "tests/support/support.h"

using namespace storm;

namespace {

/// A device, by the milliseconds of a 1080p frame at `standard` and at `high`.
struct Machine {
    double standard = 0;
    double high = 0;
    double displayRate = 60;
    double pixels = 1920 * 1080;
    bool isSoftware = false;
    /// The milliseconds that no frame gets under, and those that showing it takes.
    double floor = 0;
    double showing = 0;

    [[nodiscard]] double seconds(const Rung& rung) const {
        const std::array full = {standard, (standard + high) / 2, high};
        const double size = pixels / (1920 * 1080) * rung.scale * rung.scale;
        const double fixed = isSoftware ? 0.2 : 0.05;
        return floor / 1000 + full.at(static_cast<std::size_t>(rung.quality)) / 1000 * (rung.isMultisampled ? 1.3 : 1) *
                                  (fixed + (1 - fixed) * size);
    }

    [[nodiscard]] QualityLadder::Conditions conditions() const {
        return {pixels, isSoftware, isSoftware ? 30 : displayRate};
    }
};

/// Plays for a while, with noise, a hitch now and then, and a slow first frame on each rung. Returns the times at which
/// the rung changed.
std::vector<double> changesWhilePlaying(QualityLadder& ladder, const Machine& machine, double seconds,
                                        double load = 1) {
    std::mt19937 random(7);
    ladder.setConditions(machine.conditions());
    std::vector<double> changes;
    bool isNew = true;
    for (double time = 0; time < seconds;) {
        const Rung rung = ladder.rung();
        const double drawing = machine.seconds(rung) * load * std::uniform_real_distribution(0.92, 1.08)(random) +
                               (isNew || random() % 200 == 0 ? 0.1 : 0);
        // The window runs a frame ahead, so a late frame does not wait for a whole refresh.
        const double period = std::max(drawing + machine.showing / 1000, 1 / machine.displayRate);
        time += period;
        ladder.observe({drawing, period, period});
        isNew = ladder.rung() != rung;
        if (isNew) changes.push_back(time);
    }
    return changes;
}

}  // namespace

class QualityLadderTest : public QObject {
    Q_OBJECT

private slots:
    void aGpuSettlesWithinTwoSecondsAndStays() {
        // Estimates for a UHD 620, an Iris Xe, a GTX 1650 and an RTX 3060, with `gale` and with `dawn`.
        for (const auto& [standard, high] : {std::pair(12.0, 110.0),
                                             {3.5, 27.0},
                                             {1.5, 11.0},
                                             {0.8, 4.5},
                                             {12.0, 150.0},
                                             {3.5, 37.0},
                                             {1.5, 15.0},
                                             {0.8, 6.0}}) {
            for (const double rate : {30, 60, 144}) {
                for (const double pixels : {1000.0 * 726, 1920.0 * 1080, 3840.0 * 2160}) {
                    const Machine machine = {standard, high, rate, pixels};
                    QualityLadder ladder;
                    const std::vector<double> changes = changesWhilePlaying(ladder, machine, 300);
                    const Rung rung = ladder.rung();
                    const QString which = QString("%1 ms, %2 Hz, %3 pixels: %4 changes, to %5 at %6")
                                              .arg(high)
                                              .arg(rate)
                                              .arg(pixels)
                                              .arg(changes.size())
                                              .arg(nameOf(rung.quality).data())
                                              .arg(rung.scale);
                    const double budget = 1 / std::min(rate, 60.0);
                    QVERIFY2(changes.size() <= 4 && (changes.empty() || changes.back() < 2), qPrintable(which));
                    QVERIFY2(machine.seconds(rung) < budget, qPrintable(which));
                    // Sharpness goes last, and no rung is passed over that would fit with room to spare.
                    QVERIFY2(
                        rung.scale == 1 ||
                            (rung.quality == Quality::Standard &&
                             machine.seconds({Quality::Standard, std::min(1.25 * rung.scale, 1.0)}) > 0.7 * budget),
                        qPrintable(which));
                    for (const Quality better : {Quality::Medium, Quality::High})
                        QVERIFY2(better <= rung.quality || machine.seconds({better}) > 0.55 * budget,
                                 qPrintable(which));
                }
            }
        }
    }

    void aFasterDisplayCostsNoQuality() {
        QualityLadder ladder;
        changesWhilePlaying(ladder, {1.5, 11, 144}, 10);
        QVERIFY(ladder.rung().quality == Quality::High && ladder.rung().scale == 1);
    }

    void aFastGpuClimbsEvenIfAllFramesTakeAFewMilliseconds() {
        QualityLadder ladder;
        changesWhilePlaying(ladder, {.standard = 0.3, .high = 2, .pixels = 2560 * 1440, .floor = 5}, 2);
        QVERIFY(ladder.rung().quality == Quality::High);
    }

    void itStepsDownWhenShowingAFrameTakesTheRest() {
        const Machine machine = {.standard = 3.5, .high = 21, .showing = 7};
        QualityLadder ladder;
        QVERIFY(changesWhilePlaying(ladder, machine, 300).size() <= 3);
        QVERIFY(machine.seconds(ladder.rung()) + 0.007 < 1.0 / 60 && ladder.rung().scale == 1);
    }

    void softwareStaysAtFullSizeDownToTwelveFramesASecond() {
        for (const double standard : {8, 40, 76, 95, 200}) {
            const Machine machine = {
                .standard = standard, .high = 4 * standard, .displayRate = 1000, .isSoftware = true};
            QualityLadder ladder;
            QVERIFY(changesWhilePlaying(ladder, machine, 300).size() <= 2);
            QCOMPARE(ladder.rung().scale == 1, standard < 1000.0 / 12);
            QCOMPARE(ladder.rung().quality > Quality::Standard, standard < 10);
            QVERIFY(machine.seconds(ladder.rung()) < 1.0 / 12);
        }
    }

    void softwareReturnsToFullSizeAfterABusyStart() {
        const Machine machine = {.standard = 45, .high = 180, .displayRate = 1000, .isSoftware = true};
        QualityLadder ladder;
        changesWhilePlaying(ladder, machine, 0.8, 2);
        QVERIFY(ladder.rung().scale < 1);
        changesWhilePlaying(ladder, machine, 5);
        QCOMPARE(ladder.rung().scale, 1);
    }

    void itIgnoresABriefLoadAndClimbsAgainAfterALongOne() {
        const Machine machine = {1.2, 7};
        QualityLadder ladder;
        changesWhilePlaying(ladder, machine, 5);
        const Rung usual = ladder.rung();
        QVERIFY(changesWhilePlaying(ladder, machine, 0.6, 3).empty() &&
                changesWhilePlaying(ladder, machine, 5).empty());
        changesWhilePlaying(ladder, machine, 6, 20);
        QVERIFY(ladder.rung().scale < 1);
        changesWhilePlaying(ladder, machine, 6);
        QVERIFY(ladder.rung() == usual);
    }

    void aKnownDeviceStartsOnItsRungAtAnySize() {
        QualityLadder first;
        changesWhilePlaying(first, {3.5, 21, 60, 1000 * 726}, 5);
        for (const double pixels : {1000.0 * 726, 3840.0 * 2160}) {
            QualityLadder later(first.slowness());
            later.setConditions({pixels});
            QCOMPARE(later.rung().quality, pixels < 1e6 ? Quality::High : Quality::Standard);
            QVERIFY(changesWhilePlaying(later, {3.5, 21, 60, pixels}, 30).size() <= 2);
        }
    }

    void whatTheUserHasChosenStays() {
        QualityLadder ladder(1);
        ladder.setConditions({.pixels = 1e6, .quality = Quality::High});
        QVERIFY(ladder.rung().quality == Quality::High && ladder.rung().scale < 1);
        ladder.setConditions({.pixels = 1e6, .scale = 0.75});
        QVERIFY(ladder.rung().quality == Quality::Standard && ladder.rung().scale == 0.75);
    }

    void aFailureGivesUpSamplesThenQualityThenSizeForAWhile() {
        const Machine machine = {0.8, 4.5};
        QualityLadder ladder;
        changesWhilePlaying(ladder, machine, 3);
        QVERIFY(ladder.rung().isMultisampled);
        for (const Rung& next : {Rung{Quality::High}, Rung{Quality::Standard}, Rung{Quality::Standard, 0.5}})
            QVERIFY(ladder.retreat() && ladder.rung() == next);
        changesWhilePlaying(ladder, machine, 70);
        QVERIFY(ladder.rung() == Rung{Quality::High});
    }
};

QTEST_GUILESS_MAIN(QualityLadderTest)
#include "quality_ladder_test.moc"
