#include <QMenu>

#include "tests/support/editor.h"

using namespace storm;
using namespace storm::test;

class TwoScreensTest : public QObject {
    Q_OBJECT

private slots:
    void presentOpensAnOutputOnTheOtherScreenAndTheEditorStays() {
        if (isWindows) QSKIP("it needs X11 to divide a screen");
        QCOMPARE(QApplication::screens().size(), 2);
        Editor editor;
        editor.move(10, 10);
        AWAIT_EQUAL(editor.size(), QSize(900, 500));
        editor.press(Qt::Key_F5);
        const Presenter& presenter = editor.stage().presenter();
        AWAIT_EQUAL(presenter.output()->size(), QSize(366, 300));
        AWAIT(presenter.output()->paintedRevision() > 0);
        QVERIFY(!editor.isFullScreen() && editor.viewport().role() == Viewport::Role::Preview);
        editor.type("rain.count", "12");
        AWAIT_EQUAL(editor.transport().frame().preset->rain.count, 12);
        QTest::mouseClick(&editor.viewport(), Qt::LeftButton);
        QVERIFY(!editor.transport().playback().hasShot());
        editor.transport().setPointer(glm::dvec2(0, -0.5));
        QVERIFY(!editor.transport().advance(0.01, 0).reticle);

        editor.click("Present");
        QVERIFY(presenter.output() == nullptr);
        const double time = editor.transport().time();
        AWAIT(editor.transport().time() > time);
    }
};

int main(int argc, char** argv) { return runWithDisplay(TwoScreensTest(), argc, argv); }
#include "two_screens_test.moc"
