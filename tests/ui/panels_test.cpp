#include <QAccessible>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

#include "scene/preset/dial/dial.h"
#include "scene/preset/grading.h"
#include "scene/waves/wave_shape.h"
#include "tests/support/editor.h"
#include "ui/timeline/key_rows.h"
#include "ui/waves/compass.h"
#include "ui/widgets/color_picker.h"
#include "ui/widgets/curve_editor.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/number_field.h"

using namespace storm;
using namespace storm::test;

class PanelsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetEverything(); }

    void aControlShowsWhoseItIsAndOneClickHandsItBack() {
        Editor editor({atForce(9)});
        auto* link = editor.findChild<QAbstractButton*>("dial wind.speed");
        QVERIFY(link->isChecked());
        editor.type("wind.speed", "5");
        editor.type("beaufort.force", "6");
        QVERIFY(!link->isChecked() && editor.preset().wind.speed == 5 && editor.noticeBar().isHidden());
        editor.control("wind.speed");
        QTest::mouseClick(link, Qt::LeftButton);
        QVERIFY(link->isChecked() && editor.preset().wind.speed == atForce(6).wind.speed);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!link->isChecked() && editor.preset().wind.speed == 5);
    }

    void aDragBackToItsStartLeavesNoStep() {
        Editor editor(loadPreset("gale"));
        editor.transport().stopAt(12);
        editor.type("rain.count", "9");
        editor.document().undo();
        for (const char* path : {"wind.speed", "beaufort.force", "foam.start", "sea.height"}) {
            Control* control = editor.control(path);
            QTest::mousePress(control, Qt::LeftButton, {}, {60, 5});
            for (const int x : {30, 60}) {
                QMouseEvent move(QEvent::MouseMove, QPoint(x, 5), control->mapToGlobal(QPoint(x, 5)), Qt::NoButton,
                                 Qt::LeftButton, {});
                QApplication::sendEvent(control, &move);
                QVERIFY2(x == 60 || editor.document().isModified(), path);
            }
            QTest::mouseRelease(control, Qt::LeftButton, {}, {60, 5});
            QVERIFY2(!editor.document().isModified() && editor.document().history().canRedo(), path);
        }
    }

    void aNumberTooSmallToMatterShowsAsZero() {
        Editor editor({with({"foam.start=-1.4e-5"})});
        QCOMPARE(static_cast<NumberField*>(editor.control("foam.start"))->text(), "0.0 m");
    }

    void everyPanelChangesThePictureAndIsSaved() {
        const Folder folder;
        Editor editor;
        QImage last = editor.picture();
        const auto changes = [&] { return difference(std::exchange(last, editor.picture()), editor.picture()) > 0.02; };
        editor.clickTerm(1, 0);
        for (const QString edit : {"term.amplitude=2.5", "term.kx=0.02", "term.kz=0.08", "term.omega=1.1",
                                   "term.phase=3", "term.sharpness=1", "ship.smoothingRate=0.7", "ship.heaveScale=0.2",
                                   "ship.pitchScale=0", "ship.rollScale=2", "foam.start=-1", "foam.full=0.5",
                                   "foam.opacity=0.3", "rain.count=9000", "camera.fov=60"}) {
            editor.type(edit.section('=', 0, 0), edit.section('=', 1));
            QVERIFY2(changes(), qPrintable(edit));
        }
        for (const char* button : {"Duplicate", "Remove the selected", "Add a swell"}) {
            editor.control("deepWater");
            editor.click(button);
            QVERIFY2(changes(), button);
        }
        auto* curve = static_cast<CurveEditor*>(editor.control("grade.curve"));
        drag(curve, curve->toWidget({0.5, 0.5}).toPoint(), {0, -30});
        QVERIFY(changes());

        const Preset edited = editor.preset();
        QCOMPARE(edited.waves[1].omega, 1.1);
        QCOMPARE(edited.rain.count, 9000);
        QVERIFY(editor.windowTitle().contains('*'));
        answering({folder.filePath("mine")}, [&] { editor.press(Qt::Key_S, Qt::ControlModifier); });
        QVERIFY(!editor.windowTitle().contains('*'));
        editor.click("New");
        QVERIFY(editor.preset() == Preset());
        answering({folder.filePath("mine.json")}, [&] { editor.press(Qt::Key_O, Qt::ControlModifier); });
        QVERIFY(editor.preset() == edited);
        QCOMPARE(difference(editor.picture(), last), 0);
    }

    void aDragIsOneNamedStep() {
        Editor editor;
        Control* dial = editor.control("beaufort.force");
        drag(dial, {100, 10}, {-60, 0});
        QCOMPARE(editor.preset().waves.size(), 64U);
        QCOMPARE(editor.document().history().count(), 1);
        QCOMPARE(editor.document().history().undoText(), "Change Beaufort Force");
        const double coarse = 9 - editor.preset().beaufort.force;
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.preset() == Preset());
        drag(dial, {100, 10}, {-60, 0}, Qt::ShiftModifier);
        VERIFY_NEAR(9 - editor.preset().beaufort.force, coarse / 10, 0.02);
    }

    void theDialKeepsAnAddedSwellAndNeedsNoNotice() {
        Editor editor;
        editor.control("deepWater");
        editor.click("Add a swell");
        const Preset before = editor.preset();
        editor.type("beaufort.force", "4");
        QVERIFY(editor.preset().waves.back() == before.waves.back());
        QVERIFY(editor.noticeBar().isHidden());
        editor.click("Undo");
        QVERIFY(editor.preset() == before);
    }

    void aFinishedEntryGivesTheKeysBackToTheScene() {
        Editor editor;
        editor.type("beaufort.force", "7");
        editor.press(Qt::Key_2);
        QCOMPARE(editor.transport().rig().camera().view, CameraView::Deck);
        QCOMPARE(editor.preset().beaufort.force, 7);
    }

    void numbersAreTypedWithPointOrCommaInAnyLocale() {
        for (const QLocale::Language language : {QLocale::German, QLocale::English}) {
            QLocale::setDefault(language);
            Editor editor;
            for (const char* text : {"1.5", "1,5", " 1,5 m"}) {
                editor.type("foam.start", "0");
                editor.type("foam.start", text);
                QCOMPARE(editor.preset().foam.start, 1.5);
            }
            editor.type("rain.count", "5.000");
            QCOMPARE(editor.preset().rain.count, 5000);
            editor.type("foam.opacity", "7");
            QCOMPARE(editor.preset().foam.opacity, Preset().foam.opacity);
        }
    }

    void anUntouchedNumberIsNeverRounded() {
        const Preset precise = with({"foam.start=1.2345678901234567"});
        Editor editor({precise});
        Control* field = editor.control("foam.start");
        QTest::mouseClick(field, Qt::LeftButton);
        editor.press(Qt::Key_Return);
        QWheelEvent wheel({5, 5}, field->mapToGlobal(QPoint(5, 5)), {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(field, &wheel);
        QVERIFY(!wheel.isAccepted());
        QVERIFY(editor.preset() == precise && !field->isMarked());

        field->setFocus();
        editor.press(Qt::Key_Right);
        QVERIFY(field->isMarked());
        editor.press(Qt::Key_Backspace);
        QVERIFY(editor.preset() == precise);
    }

    void termsAreLinkedToTheirRawNumbers() {
        Editor editor;
        editor.transport().stopAt(4000);
        const auto water = [&] { return seaOf(editor.preset(), {4000}).height({0, 0}); };
        const double before = water();
        editor.clickTerm(0, 0);
        editor.type("term.length", "200");
        VERIFY_NEAR(editor.preset().waves[0].kx, tau / 200, 1e-12);
        VERIFY_NEAR(periodOf(editor.preset().waves[0]), tau / 0.9 * std::sqrt(200 * 0.055 / tau), 1e-9);
        QTest::mouseClick(editor.control("deepWater"), Qt::LeftButton);
        editor.type("term.kx", "0.1");
        VERIFY_NEAR(std::get<double>(editor.control("term.length")->value()), tau / 0.1, 1e-9);
        drag(editor.control("term.period"), {100, 10}, {-40, 0});
        VERIFY_NEAR(editor.preset().waves[0].kx, 0.1, 1e-12);

        auto* compass = editor.findChild<Compass*>();
        const QPoint dot = compass->placeOf(editor.preset().waves[0]).toPoint();
        drag(compass, dot, QPoint(compass->width(), compass->height() / 2) - dot);
        VERIFY_NEAR(directionOf(editor.preset().waves[0]), 90, 2);
        VERIFY_NEAR(water(), before, 1e-6);
    }

    void muteIsSavedAndSoloIsNot() {
        Editor editor;
        editor.clickTerm(2, 0);
        editor.click("Solo");
        editor.picture();
        QCOMPARE(editor.transport().playback().frame().sea.terms().size(), 1U);
        QVERIFY(!editor.document().isModified());
        editor.click("Solo");
        editor.findChild<QWidget*>("terms")->setFocus();
        editor.press(Qt::Key_M);
        QVERIFY(!editor.preset().waves[2].enabled);
        editor.click("Deselect");
        editor.type("sea.height", "3");
        VERIFY_CONTAINS(editor.findChild<QLabel*>("seaFigures")->text(), "Hs 3.0 m");
    }

    void standingTermsAreShownSensibly() {
        Editor editor({with({"waves.0.kx=0", "waves.1.omega=0"})});
        editor.clickTerm(0, 0);
        QCOMPARE(static_cast<NumberField*>(editor.control("term.length"))->text(), "∞");
        editor.clickTerm(1, 0);
        QCOMPARE(static_cast<NumberField*>(editor.control("term.period"))->text(), "∞");
    }

    void theCurveTakesMouseAndKeysOverALiveHistogram() {
        Editor editor;
        auto* curve = static_cast<CurveEditor*>(editor.control("grade.curve"));
        const auto& points = editor.preset().grade.curve.points;
        editor.click("Flat");
        QTest::mouseClick(curve, Qt::LeftButton, {}, curve->toWidget({0.5, 0.7}).toPoint());
        QCOMPARE(points.size(), 3U);
        const double out = points[1].out;
        editor.press(Qt::Key_Up);
        VERIFY_NEAR(points[1].out, out + 0.01, 1e-9);
        editor.press(Qt::Key_Delete);
        QCOMPARE(points.size(), 2U);

        const auto peak = [&] {
            editor.picture();
            return std::ranges::max_element(curve->histogram()) - curve->histogram().begin();
        };
        const auto dark = peak();
        editor.type("grade.exposure", "3");
        QVERIFY(peak() > dark + 10);
    }

    void aColourPreviewsLiveAndCancelsCleanly() {
        Editor editor;
        QTest::mouseClick(editor.control("water.color"), Qt::LeftButton);
        auto* code = editor.findChild<ColorPicker*>()->findChild<QLineEdit*>();
        QTest::keyClicks(code, "ff0000");
        QCOMPARE(editor.preset().water.color.rgb, 0xff0000U);
        QTest::keyClick(code, Qt::Key_Escape);
        QVERIFY(editor.preset() == Preset());
    }

    void tealAndOrangeIsTwoDrags() {
        Editor editor;
        for (const auto& [path, by] : {std::pair("grade.shadows", QPoint(-25, 0)), {"grade.highlights", {22, -12}}}) {
            Control* wheel = editor.control(path);
            drag(wheel,
                 {wheel->width() / 2, std::min(wheel->width(), wheel->height() - wheel->fontMetrics().height()) / 2},
                 by);
        }
        const glm::vec3 dark = gradeColor(editor.preset().grade, glm::vec3(0.3F));
        const glm::vec3 bright = gradeColor(editor.preset().grade, glm::vec3(0.7F));
        QVERIFY(dark.g > dark.r + 0.03 && dark.b > dark.r + 0.03);
        QVERIFY(bright.r > bright.g && bright.g > bright.b);
    }

    void findTakesTheKeyboardToAParameter() {
        Editor editor;
        for (const auto& [words, path] :
             {std::pair("lantern flick", "lantern.flicker"), std::pair("omega", "term.omega")}) {
            editor.press(Qt::Key_F, Qt::ControlModifier);
            QTest::keyClicks(QApplication::activePopupWidget()->focusWidget(), words);
            QTest::keyClick(QApplication::activePopupWidget()->focusWidget(), Qt::Key_Return);
            AWAIT_EQUAL(editor.focusWidget()->objectName(), path);
            AWAIT(!editor.focusWidget()->visibleRegion().isEmpty());
        }
    }

    void theKeyboardReachesEveryControlAndEachHasAName() {
        Editor editor(loadPreset("voyage"));
        editor.resize(1366, 700);
        editor.transport().steer([](CameraRig& rig) { rig.zoom(0.9); });
        editor.findChild<KeyRows*>()->editor().select({{"beaufort.force", {keyTimes(editor, "beaufort.force")[1]}}});
        for (const char* path : {"deepWater", "camera.height"}) {
            editor.control(path);
            std::set<const QWidget*> reached;
            for (int i = 0; i < 200; ++i) {
                editor.press(Qt::Key_Tab);
                reached.insert(editor.focusWidget());
            }
            for (const QWidget* widget : editor.findChildren<QWidget*>()) {
                const auto* button = qobject_cast<const QToolButton*>(widget);
                const bool isControl =
                    qobject_cast<const NumberField*>(widget) != nullptr || widget->inherits("QComboBox") ||
                    widget->inherits("QTableView") || widget->inherits("QTreeView") ||
                    widget->inherits("storm::KeyArea") ||
                    (button != nullptr && !button->isCheckable() && !widget->parent()->inherits("QTabBar"));
                if (!isControl || !widget->isEnabled() || !widget->isVisible() ||
                    !editor.rect().contains(widget->mapTo(&editor, QPoint())))
                    continue;
                const QString name = widget->accessibleName() + (button != nullptr ? button->text() : "");
                QVERIFY2(!name.isEmpty() && reached.contains(widget),
                         qPrintable(widget->metaObject()->className() + name));
            }
        }
    }

    void thereIsOneExportEntryAndNoSmallFold() {
        Editor editor;
        const QList<QAction*> file = editor.menuBar()->actions().first()->menu()->actions();
        QCOMPARE(std::ranges::count_if(file, [](const QAction* action) { return action->text().contains("Export"); }),
                 1);
        for (const Fold* fold : editor.findChildren<Fold*>()) QVERIFY(fold->findChildren<Control*>().size() > 2);
        std::set<QString> names;
        for (const auto& parameter : presetParameters())
            QVERIFY(parameter.key != "seed" || names.insert(QString::fromUtf8(parameter.label)).second);
        QVERIFY(!editor.findChild<QDockWidget*>("Ship")->isAncestorOf(editor.control("creatures.sharks")));
    }

    void everyParameterHasANamedControlThatFits() {
        Editor editor;
        editor.resize(1366, 700);
        for (const auto& parameter : presetParameters()) {
            if (parameter.isHidden) continue;
            const Control* control = editor.control(parameter.path().c_str());
            QVERIFY(!control->accessibleName().isEmpty() && !control->toolTip().isEmpty() &&
                    (control->focusPolicy() & Qt::TabFocus) != 0);
        }
        for (const NumberField* field : editor.findChildren<NumberField*>()) {
            const QString words = QString::fromUtf8(field->parameter().label) + field->text();
            QVERIFY2(!field->isVisible() || field->fontMetrics().horizontalAdvance(words) + 17 <= field->width(),
                     qPrintable(words));
        }
        for (const QAbstractButton* button : editor.findChildren<QAbstractButton*>()) {
            QVERIFY2(!button->isVisible() || !(button->text() + button->accessibleName()).isEmpty() ||
                         button->parent()->inherits("QTabBar"),
                     qPrintable(button->objectName()));
        }
        for (const QScrollArea* area : editor.findChildren<QScrollArea*>())
            QVERIFY(!area->horizontalScrollBar()->isVisible());
        QVERIFY(editor.viewport().width() > 0.6 * editor.width());
    }
};

int main(int argc, char** argv) { return runWithDisplay(PanelsTest(), argc, argv); }
#include "panels_test.moc"
