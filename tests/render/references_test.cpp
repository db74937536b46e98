#include "scene/export/references.h"
#include "tests/support/support.h"

using namespace storm;
using namespace storm::test;

class ReferencesTest : public QObject {
    Q_OBJECT

    /// In levels. The self-test allows more, for other drivers.
    static constexpr double tolerance = 3;

    ReferenceRenderer renderer_;

private slots:
    void aFaultShowsAgainstTheReference_data() {
        QTest::addColumn<Reference>("reference");
        for (const Reference& reference : references()) QTest::newRow(qPrintable(reference.name())) << reference;
    }

    void aFaultShowsAgainstTheReference() {
        QFETCH(Reference, reference);
        const Preset preset = loadPreset(reference.preset).preset;
        const auto picture = [&](const Preset& of) { return renderer_.render(reference, of); };

        if (qEnvironmentVariableIsSet("UPDATE_PICTURES")) {
            QVERIFY(
                asReference(picture(preset)).save(SOURCE_DIR "/scene/export/references/" + reference.name() + ".png"));
            QSKIP("the program holds the new picture once it is built again");
        }

        const QMap<QString, QStringList> faults = {
            {"gale", {"waves.5.enabled=false", "foam.opacity=0.4", "sky.cloudDarkness=0.6", "ship.sails=#908a7c"}},
            {"dawn", {"water.ripples=0.9", "ship.visible=false"}},
            {"hurricane", {"rain.count=0"}}};
        const bool isSlow = reference.quality == Quality::Film || reference.isMoving;
        const QStringList all = faults[reference.preset];
        for (const QString& fault : isSlow ? all.last(1) : all) {
            const double gap = reference.differenceTo(picture(with({fault.toStdString()}, preset)));
            QVERIFY2(gap > 1.5 * tolerance, qPrintable(fault + " " + QString::number(gap)));
        }
    }

    void theSelfTestFindsThatEachPictureMatchesItsReference() {
        const Outcome outcome = stormahead({"selftest"});
        QVERIFY2(outcome.status == 0 && !outcome.out.contains("WRONG"), outcome.out + outcome.err.toUtf8());
        for (const Reference& reference : references()) {
            const QString gap =
                QRegularExpression(reference.name() + " +ok +off by (\\S+)").match(outcome.out).captured(1);
            QVERIFY2(!gap.isEmpty() && gap.toDouble() <= tolerance, qPrintable(reference.name() + " " + gap));
        }
        for (const char* part : {"Device: ", "frames a second", "All is right"}) VERIFY_CONTAINS(outcome.out, part);
    }
};

QTEST_GUILESS_MAIN(ReferencesTest)
#include "references_test.moc"
