#include <QMenu>

#include "tests/support/editor.h"

using namespace storm;
using namespace storm::test;

class TwoScreensTest : public QObject {
    Q_OBJECT

private slots:
    void theEditorComesBackFromASmallerScreenAsItWas() {
        if (isWindows) QSKIP("it needs X11 to divide a screen");
        QCOMPARE(QApplication::screens().size(), 2);
        Editor editor;
        editor.move(10, 10);
        AWAIT_EQUAL(editor.size(), QSize(900, 500));
        QScreen* home = editor.screen();
        editor.press(Qt::Key_F5);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        const QList<QAction*> choices = menu->actions();
        menu->close();
        choices[1 - QApplication::screens().indexOf(home)]->trigger();
        AWAIT_EQUAL(editor.viewport().size(), QSize(366, 300));
        editor.click("Leave Fullscreen");
        AWAIT_EQUAL(editor.size(), QSize(900, 500));
        AWAIT_EQUAL(editor.screen(), home);
    }
};

int main(int argc, char** argv) {
    if (!isWindows) {
        QProcess::execute("xrandr", {"--setmonitor", "*large", "1000/264x768/203+0+0", "screen"});
        QProcess::execute("xrandr", {"--setmonitor", "small", "366/97x300/79+1000+0", "none"});
    }
    return runWithDisplay(TwoScreensTest(), argc, argv);
}
#include "two_screens_test.moc"
