#pragma once

#include <QAbstractButton>
#include <QApplication>
#include <QMimeData>
#include <QScreen>
#include <QWindow>

#include "tests/support/support.h"
#include "ui/main_window.h"
#include "ui/view/viewport.h"
#include "ui/widgets/control.h"
#include "ui/widgets/notice_bar.h"

namespace storm::test {

/// A window on the screen, paused, and the moves that a user makes in it.
class Editor : public MainWindow {
public:
    /// Refining each paused picture would take most of a test's time, so only the tests of that ask for `bestStill`.
    explicit Editor(const LoadedPreset& loaded = {}, Quality bestStill = Quality::Standard);

    [[nodiscard]] const Preset& preset() { return document().preset(); }
    /// Brings the control into sight.
    Control* control(const QString& path);
    void type(const QString& path, const QString& text);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Clicks the button or triggers the action whose name starts with this.
    void click(const QString& name);
    /// Clicks a cell of the table of terms. Column 0 has its number, and 1 to 4 its height, length, direction and
    /// period.
    void clickTerm(std::size_t term, int column = 1, Qt::KeyboardModifiers modifiers = {});
    /// Opens the Export panel, and chooses a purpose by its key.
    void exportFor(const QString& purpose);
    void undo() { press(Qt::Key_Z, Qt::ControlModifier); }
    /// Types a time in the time field.
    void goTo(const QString& time);
    /// Waits until the scene shows the playhead's time.
    void awaitFrame();
    /// The scene, once it has caught up.
    QImage picture();
};

/// The times of a track's keys.
std::vector<double> keyTimes(Editor& editor, const char* path);

void drag(QWidget* widget, QPoint from, QPoint by, Qt::KeyboardModifiers modifiers = {},
          Qt::MouseButton button = Qt::LeftButton);

/// Drags `data` into the widget, and lets go of it there.
void drop(QWidget& widget, QPointF at, const QMimeData& data);
void dropFile(Editor& editor, const QString& path);

/// All that is written over the scene.
QString overlayText(const QWidget& window);

/// Does `act`, and answers the dialogs that it opens: a message by the text of a button, a file dialog by a path.
/// Returns what they asked.
QString answering(const QStringList& answers, const std::function<void()>& act);

/// The temporary folder that holds all that the windows of a test remember.
const Folder& home();

/// Runs the tests as the program would run, with settings and data in a folder of their own.
int runWithDisplay(QObject&& tests, int argc, char** argv);
/// Forgets all that earlier windows have remembered.
void forgetEverything();

}  // namespace storm::test
