#include "app/window_application.h"

#include <QIcon>
#include <QOpenGLContext>
#include <QTimer>

#include "app/command_line.h"
#include "scene/platform/process.h"
#include "ui/document/places.h"
#include "ui/view/viewport.h"
#include "ui/widgets/theme.h"

namespace storm {
namespace {

/// Qt aborts when it finds no display, and the only warning is this message.
void exitIfFatal(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type == QtWarningMsg && !message.isEmpty()) report(message.trimmed().toStdString());
    if (type != QtFatalMsg) return;
    reportFailure(
        "the editor and play need a display with OpenGL 3.3, and none could be opened; the other commands work without "
        "one");
    std::_Exit(1);
}

void returnFreedMemoryNowAndThen(QObject& owner) {
    auto* timer = new QTimer(&owner);
    QObject::connect(timer, &QTimer::timeout, returnFreedMemory);
    timer->start(3000);
}

}  // namespace

std::unique_ptr<QApplication> openDisplay() {
    // Qt keeps these, and would take some of our options for its own if it saw them.
    static std::string name = "stormahead";
    static std::array<char*, 2> arguments = {name.data(), nullptr};
    static int count = 1;

    QSurfaceFormat::setDefaultFormat(Viewport::surfaceFormat());
    qInstallMessageHandler(exitIfFatal);
    auto application = std::make_unique<QApplication>(count, arguments.data());
    QOpenGLContext probe;
    if (!probe.create() || probe.isOpenGLES() || probe.format().version() < qMakePair(3, 3)) {
        throw std::runtime_error("the editor and play need OpenGL 3.3, which this display does not offer");
    }
    qInstallMessageHandler(nullptr);

    places::placeSettings();
    QApplication::setDesktopFileName("stormahead");
    QApplication::setWindowIcon(QIcon(":/ui/resources/stormahead.png"));
    QApplication::setApplicationVersion(STORMAHEAD_VERSION);
    theme::apply();
    returnFreedMemoryNowAndThen(*application);
    return application;
}

}  // namespace storm
