#include "scene/animation/evaluator.h"
#include "scene/edit/editing.h"
#include "scene/edit/keying.h"
#include "scene/export/offscreen_renderer.h"
#include "scene/preset/dial/dial.h"
#include "scene/preset/json/preset_json.h"
#include "tests/support/random_edits.h"
#include "tests/support/support.h"

using namespace storm;
using namespace storm::test;

namespace {

/// Where two presets differ by more than the rounding of the dial's arithmetic, or nothing.
std::string firstRealDifference(const Preset& one, Preset other) {
    const auto settle = [](double wanted, double& number) {
        if (std::abs(number - wanted) < 2e-5 * std::max(std::abs(wanted), 1.0)) number = wanted;
    };
    for (std::size_t i = 0; i < std::min(one.waves.size(), other.waves.size()); ++i) {
        for (const auto number : {&Wave::amplitude, &Wave::kx, &Wave::kz, &Wave::omega, &Wave::phase})
            settle(one.waves[i].*number, other.waves[i].*number);
    }
    settle(one.following.scaledTo, other.following.scaledTo);
    for (const auto& parameter : presetParameters()) {
        if (parameter.kind != Kind::Number) continue;
        double number = std::get<double>(parameter.get(other));
        settle(std::get<double>(parameter.get(one)), number);
        parameter.set(other, number);
    }
    return firstDifference(one, other);
}

/// Turns one of the dial's controls after another, and then each back.
void turnAwayAndBack(Preset& preset, std::mt19937& random, double time) {
    const Preset before = preset;
    std::vector<const Parameter<Preset>*> turned;
    for (const auto& parameter : presetParameters()) {
        if (parameter.group != "beaufort" || random() % 2 == 0) continue;
        setParameter(preset, parameter, randomValue(parameter, random), time);
        turned.push_back(&parameter);
        if (random() % 3 == 0) preset = readPreset(writePreset(preset));
    }
    std::ranges::shuffle(turned, random);
    for (const Parameter<Preset>* parameter : turned) setParameter(preset, *parameter, parameter->get(before), time);
}

bool isSet(const Parameter<Preset>& parameter, const Value& value, const Preset& now) {
    if (!parameter.isBearing()) return parameter.get(now) == value;
    return std::abs(std::remainder(std::get<double>(parameter.get(now)) - std::get<double>(value), 360)) < 1e-9;
}

}  // namespace

/// Rules that hold for every parameter, after any edits.
class EditPropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void turningTheDialAwayAndBackRestoresABuiltInExactly() {
        std::mt19937 random(1);
        for (const QString& name : builtInNames()) {
            Preset preset = loadPreset(name).preset;
            turnDial(preset, preset.beaufort);
            const Preset before = preset;
            for (int walk = 0; walk < 10; ++walk) turnAwayAndBack(preset, random, 0);
            QCOMPARE(QString::fromStdString(firstDifference(preset, before)), "");
        }
    }

    void turningTheDialAwayAndBackRestoresAnyPreset() {
        std::mt19937 random(2);
        for (int i = 0; i < 300; ++i) {
            Preset preset = randomlyEdited(random, i % 6, false);
            turnDial(preset, preset.beaufort);
            for (int edit = 0; edit < i % 12; ++edit) editAtRandom(preset, random, false);
            // A sea that has become the user's own takes the force's height at the dial's next turn.
            if (std::ranges::none_of(preset.waves, &Wave::follows)) turnDial(preset, preset.beaufort);
            const Preset before = preset;
            turnAwayAndBack(preset, random, i % 2 * 12.5);
            QCOMPARE(firstRealDifference(before, preset), "");
        }
    }

    void aTrackOfEqualKeysChangesNothing() {
        std::mt19937 random(3);
        for (int i = 0; i < 12; ++i) {
            const Preset plain = randomlyEdited(random, i, false);
            std::vector<std::string> paths = {std::string(termsPath)};
            for (const auto& parameter : presetParameters()) {
                if (parameter.isKeyable()) paths.push_back(parameter.path());
            }
            for (const std::string& path : paths) {
                Preset keyed = plain;
                for (const double time : {2.0, 9.0}) toggleKey(keyed, path, time);
                QCOMPARE(keyed.animation->keyAndCueCount(), 2);
                for (const Clock& clock : {Clock{5}, Clock{25, {20}}})
                    QVERIFY2(presetAt(keyed, clock) == presetAt(plain, clock), path.c_str());
                for (const double time : {2.0, 9.0}) toggleKey(keyed, path, time);
                QCOMPARE(firstDifference(keyed, plain), "");
            }
        }
    }

    void aValueThatWasSetIsTheValueUsed() {
        std::mt19937 random(4);
        for (int i = 0; i < 10; ++i) {
            const Preset base = randomlyEdited(random, 2 * i, true);
            for (const auto& parameter : presetParameters()) {
                if (parameter.isHidden) continue;
                const Value value = randomValue(parameter, random);
                const std::string setting = parameter.path() + "=" + jsonOf(value, parameter);

                Preset byHand = base;
                setAtPlayhead(byHand, parameter, value, 7, false);
                QVERIFY2(isSet(parameter, value, KeyedValues(byHand).at(7)), setting.c_str());

                // The two levels of the foam limit each other, and a setting never moves the one that it does not name.
                if (parameter.path() == "foam.start" || parameter.path() == "foam.full") continue;
                Preset set = with({setting}, base);
                if (parameter.group != "beaufort") set = with({"beaufort.maturity=0.3", "beaufort.direction=20"}, set);
                set = readPreset(writePreset(set));
                for (const double time : {0.0, 11.0})
                    QVERIFY2(isSet(parameter, value, KeyedValues(set).at(time)), setting.c_str());
            }
        }
    }

    void aTermThatWasSetIsTheTermUsed() {
        std::mt19937 random(5);
        for (int i = 0; i < 150; ++i) {
            Preset preset = randomlyEdited(random, i % 15, true);
            const std::size_t count = KeyedValues(preset).termsAt(7).size();
            if (count == 0) continue;
            const std::size_t index = random() % count;
            editTerms(preset, 7, [&](Preset& edited) { edited.waves[index].amplitude = 0.75; });
            const std::vector<Wave> listed = KeyedValues(readPreset(writePreset(preset))).termsAt(7);
            QCOMPARE(listed.size(), count);
            VERIFY_NEAR(listed[index].amplitude, 0.75, 1e-6);
            QVERIFY(!listed[index].follows);
        }
    }

    void whateverTheEditorMakesItCanSaveReopenAndRender() {
        std::mt19937 random(6);
        OffscreenRenderer renderer;
        for (int i = 0; i < 200; ++i) {
            const Preset preset = randomlyEdited(random, 25, true);
            QCOMPARE(firstDifference(decodePreset(encodePreset(preset), "it"), preset), "");
            const Preset still = presetAt(preset, {i % 20 + 0.3});
            QCOMPARE(refusalOf([&] { decodePreset(encodePreset(still), "a moment of it"); }), "");
            if (i % 10 == 0) QCOMPARE(renderer.render({preset, {9, {}, Quality::Standard}, {16, 9}}).width(), 16);
        }
    }

    void anEditIsRefusedExactlyWhenItCouldNotBeSaved() {
        Preset preset = wildestSea();
        for (int key = 0; key < 100; ++key) {
            Preset next = preset;
            toggleKey(next, termsPath, key);
            const bool isRefused = !refusalOf([&] { checkGrowth(preset, next); }).isEmpty();
            QCOMPARE(isRefused, !refusalOf([&] { encodePreset(next); }).isEmpty());
            if (isRefused) return;
            preset = next;
        }
        QFAIL("it never reached the limit");
    }
};

QTEST_GUILESS_MAIN(EditPropertiesTest)
#include "edit_properties_test.moc"
