#include "tests/support/editor.h"

#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QScrollArea>
#include <QSettings>
#include <QSignalSpy>

#include "scene/assets/assets.h"
#include "scene/platform/process.h"
#include "ui/document/places.h"
#include "ui/view/overlay.h"
#include "ui/waves/wave_table.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/theme.h"

namespace storm::test {

const Folder& home() {
    static const Folder folder;
    if (!folder.isValid()) qFatal("there is no temporary folder");
    return folder;
}

Editor::Editor(const LoadedPreset& loaded, Quality bestStill) : MainWindow(loaded) {
    viewport().limitStills(bestStill);
    transport().setPaused(true);
    resize(900, 500);
    show();
    activateWindow();
    if (!QTest::qWaitForWindowActive(this, patience)) qFatal("the window never became active");
}

Control* Editor::control(const QString& path) {
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    auto* found = findChild<Control*>(path);
    if (found == nullptr) qFatal("there is no control %s", qPrintable(path));
    Fold::reveal(found);
    if (found->parameter().kind == Kind::Curve) emit found->wanted();
    for (QDockWidget* dock : findChildren<QDockWidget*>()) {
        if (!dock->isAncestorOf(found)) continue;
        dock->raise();
        QApplication::processEvents();
        if (auto* scroller = dock->findChild<QScrollArea*>()) scroller->ensureWidgetVisible(found);
    }
    return found;
}

void Editor::type(const QString& path, const QString& text) {
    Control* field = control(path);
    QTest::mouseClick(field, Qt::LeftButton);
    auto* line = field->findChild<QLineEdit*>();
    line->selectAll();
    QTest::keyClicks(line, text);
    QTest::keyClick(line, Qt::Key_Return);
}

void Editor::press(Qt::Key key, Qt::KeyboardModifiers modifiers) { QTest::keyClick(focusWidget(), key, modifiers); }

void Editor::click(const QString& name) {
    for (QAbstractButton* button : findChildren<QAbstractButton*>()) {
        if (button->isVisible() && (button->accessibleName() + button->text()).startsWith(name))
            return QTest::mouseClick(button, Qt::LeftButton);
    }
    for (QAction* action : findChildren<QAction*>()) {
        if (action->text().remove('&').startsWith(name)) return action->trigger();
    }
    qFatal("there is nothing called %s", qPrintable(name));
}

void Editor::clickTerm(std::size_t term, int column, Qt::KeyboardModifiers modifiers) {
    control("deepWater");
    auto* table = findChild<WaveTable*>();
    table->scrollTo(table->cellOf(term, column));
    QTest::mouseClick(table->viewport(), Qt::LeftButton, modifiers,
                      table->visualRect(table->cellOf(term, column)).center() + QPoint(12, 0));
}

void Editor::exportFor(const QString& purpose) {
    press(Qt::Key_E, Qt::ControlModifier);
    auto* purposes = findChild<QComboBox*>("What it is for");
    purposes->setCurrentIndex(purposes->findData(purpose));
    QApplication::processEvents();
}

void Editor::goTo(const QString& time) {
    auto* field = findChild<QLineEdit*>("time");
    field->setFocus();
    QTest::mouseClick(field, Qt::LeftButton);
    QTest::keyClicks(field, time + '\r');
}

void Editor::awaitFrame() {
    QSignalSpy drawn(&viewport(), &Viewport::drawn);
    while (transport().frame().clock.time != transport().time() || drawn.isEmpty()) {
        if (!drawn.wait(patience)) qFatal("no frame came");
    }
}

QImage Editor::picture() {
    if (!QTest::qWaitFor([this] { return viewport().isSettled(); }, patience)) qFatal("the scene never settled");
    return viewport().grabFramebuffer();
}

std::vector<double> keyTimes(Editor& editor, const char* path) {
    std::vector<double> times;
    if (const Track* track = editor.preset().animation->find(path))
        std::ranges::transform(track->keys, std::back_inserter(times), &Key::time);
    return times;
}

void drag(QWidget* widget, QPoint from, QPoint by, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    QTest::mousePress(widget, button, modifiers, from);
    for (int step = 1; step <= 4; ++step) {
        const QPoint at = from + by * step / 4;
        QMouseEvent move(QEvent::MouseMove, at, widget->mapToGlobal(at), Qt::NoButton, button, modifiers);
        QApplication::sendEvent(widget, &move);
    }
    QTest::mouseRelease(widget, button, modifiers, from + by);
}

void drop(QWidget& widget, QPointF at, const QMimeData& data) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
    QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
#else
    QDragEnterEvent enter(at.toPoint(), Qt::CopyAction, &data, Qt::LeftButton, {});
#endif
    QDropEvent release(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&widget, &enter);
    QApplication::sendEvent(&widget, &release);
}

void dropFile(Editor& editor, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    drop(editor, {300, 200}, data);
}

QString overlayText(const QWidget& window) {
    QString text;
    for (const Overlay* overlay : window.findChildren<Overlay*>()) text += overlay->isVisible() ? overlay->text() : "";
    return text;
}

QString answering(const QStringList& answers, const std::function<void()>& act) {
    QStringList left = answers;
    QString asked;
    QTimer user;
    QObject::connect(&user, &QTimer::timeout, [&] {
        QWidget* dialog = QApplication::activeModalWidget();
        if (auto* files = qobject_cast<QFileDialog*>(dialog); files != nullptr && !left.isEmpty()) {
            files->findChild<QLineEdit*>("fileNameEdit")->setText(left.takeFirst());
            QMetaObject::invokeMethod(files, "accept", Qt::QueuedConnection);
        } else if (const auto* box = qobject_cast<QMessageBox*>(dialog)) {
            if (left.isEmpty()) qFatal("unexpected question: %s", qPrintable(box->text()));
            asked += box->text();
            const QString answer = left.takeFirst();
            for (QAbstractButton* button : box->buttons()) {
                if (button->text().remove('&').startsWith(answer)) button->click();
            }
        }
    });
    user.start(100);
    // An active dialog may be gone by the end, so it is the editor that gets the keyboard back.
    if (!QTest::qWaitFor([] { return QApplication::activeWindow() != nullptr; }, patience))
        qFatal("no window is active");
    QWidget* window = QApplication::activeWindow();
    while (window->parentWidget() != nullptr) window = window->parentWidget();
    act();
    if (!QTest::qWaitFor([&] { return left.isEmpty(); }, patience))
        qFatal("nothing asked for %s", qPrintable(left.first()));
    window->activateWindow();
    std::ignore = QTest::qWaitForWindowActive(window, patience);
    return asked;
}

int runWithDisplay(QObject&& tests, int argc, char** argv) {
    qputenv("STORMAHEAD_HOME", home().filePath("own").toUtf8());
    // For what Qt and the driver keep.
    for (const char* kind : {"CONFIG", "DATA", "CACHE"})
        qputenv(qPrintable(QString("XDG_%1_HOME").arg(kind)), home().filePath(kind).toUtf8());
    qputenv("XDG_RUNTIME_DIR", home().path().toUtf8());
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    qputenv("SDL_AUDIODRIVER", "dummy");
    QSurfaceFormat::setDefaultFormat(Viewport::surfaceFormat());
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    std::optional<QApplication> application(std::in_place, argc, argv);
    places::placeSettings();
    theme::apply();
    // Otherwise each window would make them again.
    const std::shared_ptr<const Assets> assets = sharedAssets();
    const int status = QTest::qExec(&tests, argc, argv);
    application.reset();
    QDir(home().path()).removeRecursively();
    return endProcess(status);
}

void forgetEverything() {
    QSettings().clear();
    for (const char* name : {"own/presets", "own/recovery"}) QDir(home().filePath(name)).removeRecursively();
}

}  // namespace storm::test
