#include <QHeaderView>
#include <QScrollArea>
#include <QScrollBar>

#include "scene/waves/wave_shape.h"
#include "tests/support/editor.h"
#include "ui/view/viewport.h"
#include "ui/waves/wave_table.h"
#include "ui/widgets/control.h"

using namespace storm;
using namespace storm::test;

namespace {

void typeInTable(Editor& editor, const QString& text) {
    for (const QChar letter : text) QTest::keyClicks(editor.focusWidget(), letter);
    editor.press(Qt::Key_Return);
    QApplication::processEvents();
}

}  // namespace

class WavesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetEverything(); }

    void aDigitIsTypedIntoTheCellAndNotTakenForAView() {
        Editor editor;
        editor.clickTerm(1, 1);
        typeInTable(editor, "5");
        QCOMPARE(editor.preset().waves[1].amplitude, 2.5);
        QCOMPARE(editor.transport().rig().camera().view, CameraView::Orbit);
        editor.press(Qt::Key_Right);
        typeInTable(editor, "80,5 m");
        VERIFY_NEAR(wavelengthOf(editor.preset().waves[1]), 80.5, 1e-9);
        typeInTable(editor, "0");
        QCOMPARE(editor.document().history().count(), 2);
        editor.undo();
        editor.undo();
        QVERIFY(editor.preset() == Preset());
    }

    void aDoubleClickTakesTheWholeNumber() {
        Editor editor;
        editor.clickTerm(3, 2);
        editor.clickTerm(3, 2);
        QTest::mouseDClick(editor.focusWidget(), Qt::LeftButton, {},
                           editor.focusWidget()->rect().topRight() + QPoint(-8, 5));
        typeInTable(editor, "60");
        VERIFY_NEAR(wavelengthOf(editor.preset().waves[3]), 60, 1e-9);
    }

    void severalRowsAreTypedAndDraggedAtOnce() {
        Editor editor;
        auto* table = editor.findChild<WaveTable*>();
        editor.clickTerm(0, 3);
        editor.clickTerm(2, 3, Qt::ShiftModifier);
        typeInTable(editor, "100");
        const Preset before;
        for (std::size_t i = 0; i < 5; ++i)
            VERIFY_NEAR(directionOf(editor.preset().waves[i]), i < 3 ? 100 : directionOf(before.waves[i]), 1e-6);
        drag(table->viewport(), table->visualRect(table->cellOf(1, 1)).center(), {100, 2});
        for (std::size_t i = 0; i < 5; ++i)
            VERIFY_NEAR(editor.preset().waves[i].amplitude, (i < 3 ? 2 : 1) * before.waves[i].amplitude, 1e-9);
        QCOMPARE(editor.document().history().count(), 2);
        editor.undo();
        editor.undo();
        QVERIFY(editor.preset() == before);
    }

    void columnsSortAndAnEditedRowStaysWhereItIs() {
        Editor editor;
        editor.clickTerm(3, 2);
        auto* table = editor.findChild<WaveTable*>();
        const auto order = [&] {
            QString terms;
            for (int row = 0; row < 5; ++row) terms += table->model()->index(row, 0).data().toString();
            return terms;
        };
        QHeaderView* header = table->horizontalHeader();
        const auto sortByLength = [&] {
            QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionViewportPosition(2) + 20, 5});
        };
        sortByLength();
        QCOMPARE(order(), "34021");
        sortByLength();
        QCOMPARE(order(), "12043");
        QVERIFY(!editor.document().isModified());
        typeInTable(editor, "300");
        VERIFY_NEAR(wavelengthOf(editor.preset().waves[3]), 300, 1e-9);
        QCOMPARE(order(), "12043");
    }

    void noNumberChangesAnotherUnseen() {
        Editor editor;
        auto* table = editor.findChild<WaveTable*>();
        const auto numbers = [&](std::size_t term) {
            std::vector<double> row;
            for (int column = 1; column <= 4; ++column)
                row.push_back(table->cellOf(term, column).data(Qt::EditRole).toDouble());
            return row;
        };
        for (const bool isLinked : {true, false}) {
            for (std::size_t term = 0; term < 5; ++term) {
                for (std::size_t edited = 0; edited < 4; ++edited) {
                    const std::vector<double> before = numbers(term);
                    editor.click("Deselect");
                    editor.clickTerm(term, static_cast<int>(edited) + 1);
                    typeInTable(editor, QString::number(0.25 * before[edited] + 0.5));
                    const std::vector<double> after = numbers(term);
                    for (std::size_t other = 0; other < 4; ++other) {
                        const bool follows = isLinked && edited == 1 && other == 3;
                        if (other != edited)
                            VERIFY_NEAR(after[other], before[other] * (follows ? std::sqrt(after[1] / before[1]) : 1),
                                        1e-6);
                    }
                    QVERIFY(after[edited] != before[edited]);
                    editor.undo();
                }
            }
            QTest::mouseClick(editor.control("deepWater"), Qt::LeftButton);
        }
    }

    void aSelectedTermShowsItsControlsAndItsCrests() {
        Editor editor({with(
            {R"(waves=[{"height": 2, "length": 30, "direction": 0}])", "camera.view=map", "ship.visible=false"})});
        editor.resize(1350, 690);
        editor.control("deepWater");
        const QImage plain = editor.picture();
        auto* table = editor.findChild<WaveTable*>();
        const QRect before = table->geometry();
        editor.clickTerm(0);
        const QImage marked = editor.picture();
        QCOMPARE(table->geometry(), before);
        for (const char* path : {"term.height", "term.sharpness", "deepWater"}) {
            const auto* control = editor.findChild<Control*>(path);
            QCOMPARE(control->visibleRegion().boundingRect(), control->rect());
        }

        const Frame& frame = editor.transport().frame();
        int lit = 0;
        for (int x = 0; x < marked.width(); ++x) {
            const QPoint at(x, marked.height() / 2);
            if (qRed(marked.pixel(at)) < qRed(plain.pixel(at)) + 80) continue;
            const glm::dvec3 above = frame.view.rayThrough(editor.viewport().toPicture(at)).origin;
            VERIFY_NEAR(frame.sea.height({above.x, above.z}), 1, 0.15);
            ++lit;
        }
        QVERIFY(lit >= 2);
        editor.control("beaufort.force");
        QCOMPARE(difference(editor.picture(), plain), 0);
    }
};

int main(int argc, char** argv) { return runWithDisplay(WavesTest(), argc, argv); }
#include "waves_test.moc"
