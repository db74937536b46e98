#include <QStringEncoder>

#include "scene/waves/wave_shape.h"
#include "tests/support/support.h"

using namespace storm;
using namespace storm::test;

class PresetJsonTest : public QObject {
    Q_OBJECT

private slots:
    void aTermCanBeWrittenByItsShape() {
        const auto termOf = [](const std::string& keys) {
            return readPreset(R"({"waves": [{)" + keys + "}]}").waves[0];
        };
        const Wave term = termOf(R"("height": 3, "length": 120, "direction": 200)");
        QCOMPARE(term.amplitude, 1.5);
        VERIFY_NEAR(wavelengthOf(term), 120, 1e-9);
        VERIFY_NEAR(directionOf(term), 200, 1e-9);
        VERIFY_NEAR(periodOf(term), deepWaterPeriod(120), 1e-9);
        QVERIFY(termOf(R"("Direction": "200", "LENGTH": 120, "height": 3)") == term);
        VERIFY_NEAR(periodOf(termOf(R"("period": 5, "height": 3, "length": 120, "direction": 200)")), 5, 1e-9);
        for (const auto& [keys, cause] :
             {std::pair(R"("height": 3, "length": 120, "direction": 0, "kx": 1)", "has both"),
              {R"("height": 3, "length": 120)", "waves.0.direction is missing"},
              {R"("height": 3, "length": 0, "direction": 0)", "from 1 to 5000"},
              {R"("height": 3, "length": 9, "direction": 0, "perod": 2)", "did you mean period"}})
            VERIFY_CONTAINS(refusalOf([&, text = keys] { termOf(text); }), cause);
    }

    void anOlderFilesOwnHeightOfATermStaysAnotherTools() {
        const Preset old =
            readPreset(R"({"version": 2, "waves": [{"amplitude": 1, "kx": 0.1, "kz": 0, "omega": 1, "height": 9}]})");
        QCOMPARE(old.waves[0].amplitude, 1);
        QCOMPARE(old.waves[0].foreign.size(), 1U);
        QVERIFY(readPreset(writePreset(old)) == old);
    }

    void aSettingChangesOneNumberOfATermsShape() {
        const Preset before = atForce(8);
        const Wave term = with({"waves.3.length=50", "waves.3.direction=10", "waves.3.height=2"}, before).waves[3];
        VERIFY_NEAR(wavelengthOf(term), 50, 1e-9);
        VERIFY_NEAR(directionOf(term), 10, 1e-9);
        QVERIFY(term.amplitude == 1 && term.omega == before.waves[3].omega && !term.follows);
        const Preset added = with({R"(waves.+={"height": 1, "length": 60, "direction": 0})", "waves.5.period=9"});
        VERIFY_NEAR(periodOf(added.waves[5]), 9, 1e-9);
        VERIFY_CONTAINS(refusalOf([] { with({"waves.0.height=tall"}); }),
                        "waves.0.height is tall; it must be a number");
    }

    void aPathInTheSourceIsCheckedAgainstTheDeclarations() {
        for (const auto& parameter : presetParameters())
            QVERIFY(parameter.group.empty() || isDeclared(parameter.path()));
        for (const char* slip : {"foam.strat", "fog.start", "foam", "start", ""}) QVERIFY(!isDeclared(slip));
    }

    void classicHasItsPublishedNumbers() {
        const Preset published = readPreset(R"({"version": 1, "waves": [
            {"amplitude": 1.55, "kx": 0.055, "kz": 0, "omega": 0.9},
            {"amplitude": 1.25, "kx": 0, "kz": 0.042, "omega": -0.7, "phase": 1.7},
            {"amplitude": 1.85, "kx": 0.03, "kz": 0.03, "omega": 0.55},
            {"amplitude": 0.42, "kx": 0.14, "kz": -0.09, "omega": 1.6},
            {"amplitude": 0.22, "kx": 0.0825, "kz": -0.11, "omega": 2.1}],
            "ship": {"smoothingRate": 2.1, "heaveScale": 0.85, "pitchScale": 0.85, "rollScale": 0.8},
            "foam": {"start": 1.9, "full": 3.7, "opacity": 0.92}, "rain": {"count": 800}})");
        QVERIFY(published == Preset());
        QVERIFY(with({"name=", "description="}, loadPreset("classic").preset) == published);
    }

    void theDefaultsOfFormatOneNeverChange() {
        QVERIFY(loadPreset(SOURCE_DIR "/tests/released/0.1.0/defaults.json").preset == Preset());
    }

    void anyPresetSurvivesSavingExactly() {
        std::mt19937 random(1);
        for (int i = 0; i < 150; ++i) {
            const Preset preset = randomPreset(random);
            QVERIFY2(decodePreset(encodePreset(preset), "") == preset, encodePreset(preset));
        }
    }

    void filesAsPeopleTypeThemMeanTheSame_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QString clean = R"({"name": "Ægir", "rain": {"count": 42}, "lightning": {"perMinute": 3}})";
        QTest::newRow("clean") << clean.toUtf8();
        QTest::newRow("mark, CRLF") << "\xef\xbb\xbf" + clean.toUtf8().replace(" \"", "\r\n\"");
        QTest::newRow("comments") << "// mine\n" + clean.toUtf8() + " /* end */\n";
        QTest::newRow("spelling") << QByteArray(
            R"({"NAME": "Ægir", "Rain": {"count": 42.0}, "lightning": {"per_minute": "3"}})");
        for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            QTest::newRow(QStringConverter::nameForEncoding(encoding))
                << QByteArray(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(clean));
        }
    }
    void filesAsPeopleTypeThemMeanTheSame() {
        QFETCH(QByteArray, bytes);
        QVERIFY(decodePreset(bytes, "") == with({"name=Ægir", "rain.count=42", "lightning.perMinute=3"}));
    }

    void refusalsNameFileAndCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QStringList>("parts");
        const auto row = [](const char* name, const QByteArray& bytes, const QStringList& parts) {
            QTest::newRow(name) << bytes << parts;
        };
        row("empty", " \n", {"empty"});
        row("misspelt", R"({"foam": {"opactiy": 1}})", {"foam.opactiy", "did you mean opacity?"});
        row("misspelt group", R"({"lightnig": {}})", {"did you mean lightning?"});
        row("decimal comma", "{\n\"foam\": {\"start\": 1,5}\n}", {"line 2", "write 1.5", "\"start\": 1,5"});
        row("trailing comma", "{\n\"seed\": 1,\n}", {"line 3", "remove the comma"});
        row("twice", R"({"fog": {}, "fog": {}})", {"fog is given twice"});
        row("two spellings", R"({"ship": {"rollScale": 1, "roll_scale": 1}})", {"given twice"});
        row("two faults", R"({"rain": {"count": -1}, "foam": {"opacity": 2}})",
            {"rain.count", "0 to 200000", "foam.opacity", "0 to 1"});
        row("fraction", R"({"rain": {"count": 1.5}})", {"whole number"});
        row("crossed foam", R"({"foam": {"start": 9}})", {"foam.start", "foam.full"});
        row("missing", R"({"waves": [{"amplitude": 1, "kx": 0, "kz": 0}]})", {"waves.0.omega is missing"});
        row("falling curve", R"({"grade": {"curve": [[0.5, 0], [0.4, 1]]}})", {"grade.curve", "rising"});
        row("newer", R"({"version": 4, "rain": 7})", {"newer version"});
        row("another program's", R"({"name": "x", "dependencies": {}})", {"not a preset"});
        row("a list", "[]", {"not a preset"});
        row("more after it", "{} {}", {"line 1"});
        row("NUL", QByteArray("{}\0{", 4), {"NUL"});
        row("overflow", R"({"seed": 1e999})", {"line 1", "overflow"});
        row("not a number", R"({"wind": {"direction": "nan"}})", {"wind.direction"});
        row("Latin-1", "{\n\"name\": \"\xc6gir\"}", {"line 2", "UTF-8"});
        row("deep", "{\"x\":" + QByteArray(100000, '['), {"32 deep"});
        row("large", "{}" + QByteArray(maxPresetBytes, ' '), {"1 MiB"});
        row("129 terms", "{\"waves\": [" + QByteArray("{},").repeated(128) + "{}]}", {"129 terms", "0 to 128"});
    }
    void refusalsNameFileAndCause() {
        QFETCH(QByteArray, bytes);
        QFETCH(QStringList, parts);
        const QString message = refusalOf([&] { decodePreset(bytes, "mine.json"); });
        for (const QString& part : parts << "mine.json: ") VERIFY_CONTAINS(message, part);
    }

    void foreignKeysAreMentionedAndWrittenBack() {
        const Preset preset =
            readPreset(R"({"studio": {"shot": [1, 2], "SHOT": 3}, "rain": {"count": 9, "budget": "x"}})");
        VERIFY_CONTAINS(describeForeignKeys(preset).c_str(), "studio, rain.budget");
        VERIFY_CONTAINS(writePreset(preset).c_str(), R"("studio": {"shot":[1,2],"SHOT":3})");
        QVERIFY(readPreset(writePreset(preset)) == preset);
    }

    void settingsReachAnyKey() {
        const Preset preset = with({"waves.1.amplitude=2", "name=12", "sun.color=#102030", "camera.view=deck"});
        QCOMPARE(preset.waves[1].amplitude, 2);
        QCOMPARE(preset.name, "12");
        QCOMPARE(preset.sun.color.rgb, 0x102030U);
        QVERIFY(preset.camera.view == CameraView::Deck);
        VERIFY_CONTAINS(refusalOf([] { with({"rain.cont=1"}); }), "did you mean count?");
        VERIFY_CONTAINS(refusalOf([] { with({"waves.9.kx=1"}); }), "5 items");
    }

    void curvesNeverOvershoot() {
        std::mt19937 random(2);
        for (int i = 0; i < 200; ++i) {
            const Curve curve = randomPreset(random).grade.curve;
            for (std::size_t span = 1; span < curve.points.size(); ++span) {
                const Curve::Point from = curve.points[span - 1];
                const Curve::Point to = curve.points[span];
                double last = from.out;
                for (int step = 0; step <= 20; ++step) {
                    const double out = curve.at(std::lerp(from.in, to.in, step / 20.0));
                    QVERIFY((out - last) * (to.out - from.out) >= -1e-12);
                    last = out;
                }
                VERIFY_NEAR(last, to.out, 1e-12);
            }
        }
    }
};

QTEST_GUILESS_MAIN(PresetJsonTest)
#include "preset_json_test.moc"
