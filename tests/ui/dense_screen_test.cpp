#include "tests/support/editor.h"

using namespace storm;
using namespace storm::test;

class DenseScreenTest : public QObject {
    Q_OBJECT

private slots:
    void theWindowFitsAndThePausedSceneHasEveryPixel() {
        MainWindow window({});
        window.transport().setPaused(true);
        window.show();
        AWAIT(window.viewport().isSettled());
        QCOMPARE(window.devicePixelRatio(), 2);
        VERIFY_NEAR(window.width(), window.screen()->size().width() - 10, 10);
        QCOMPARE(window.viewport().picture().request.size, 2 * window.viewport().size());
    }
};

int main(int argc, char** argv) {
    qputenv("QT_SCALE_FACTOR", "2");
    return runWithDisplay(DenseScreenTest(), argc, argv);
}
#include "dense_screen_test.moc"
