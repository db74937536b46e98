#include <QScreen>

#include "app/commands.h"
#include "app/window_application.h"
#include "ui/play/player_window.h"
#include "ui/show/osc_server.h"
#include "ui/show/sleep_timer.h"
#include "ui/view/viewport.h"

namespace storm {

namespace {

void addPlayOptions(CommandLine& line) {
    line.addOption({"screen"}, "The screen to fill, counted from 0, or all for one view across them.", "N");
    line.addOption({"every"},
                   "Moves on to the next preset this often, or with 0, at a key. An animation plays through.",
                   "SECONDS", "300");
    line.addOption({"fade"}, "The length of a crossfade.", "SECONDS", "4");
    line.addOption({"mute"}, "Plays no sound.");
    line.addOption({"fps"}, "Draws at most this many frames a second.", "N");
    line.addQualityOption();
    line.addOption({"window"}, "Plays in a borderless window of this size, for capture.", "WxH");
    line.addOption({"root"}, "Plays as a screen saver of XScreenSaver: locked, silent and at 30 frames a second.");
    line.addOption({"lock"}, "Keeps the pointer, shots and help off the picture. Only Ctrl+Q then quits.");
    line.addOption({"for"}, "Fades out and quits after this long.", "MINUTES");
    line.addOscOption();
}

/// XScreenSaver names the window to draw in.
WId screenSaverWindow() {
    const WId id = qEnvironmentVariable("XSCREENSAVER_WINDOW").toULongLong(nullptr, 0);
    if (id == 0) throw std::runtime_error("--root is for XScreenSaver, which sets XSCREENSAVER_WINDOW");
    return id;
}

void place(PlayerWindow& window, const CommandLine& line) {
    if (line.has("root")) return showInside(window, screenSaverWindow());
    const QList<QScreen*> screens = QApplication::screens();
    if (line.has("screen") && line.text("screen") == "all") {
        line.refuseAny({"window"}, "for all screens");
        if (screens.size() == 1) return fillScreen(window, *screens.first());
        window.setWindowFlag(Qt::WindowStaysOnTopHint);
        return showBorderless(window, screens.first()->virtualGeometry());
    }
    QScreen& screen = line.has("screen") ? *screens[line.whole("screen", 0, static_cast<int>(screens.size()) - 1)]
                                         : *QApplication::primaryScreen();
    if (!line.has("window")) return fillScreen(window, screen);
    showBorderless(window, {screen.geometry().topLeft(), line.size("window") / screen.devicePixelRatio()});
}

}  // namespace

int playCommand(CommandLine& line) {
    addPlayOptions(line);
    line.parse(CommandLine::Presets::Many);
    const double every = line.number("every", 0, 1e6);
    const double fade = line.number("fade", 0, 600);
    const bool isScreenSaver = line.has("root");
    const double fps = line.has("fps") ? line.rate("fps") : 30;
    const double minutes = line.has("for") ? line.number("for", 0.001, 30000) : 0;
    if (isScreenSaver) line.refuseAny({"screen", "window"}, "for a screen saver");

    Playlist playlist(
        line.presetNames().isEmpty() ? builtInNames().first(1) : line.presetNames(),
        [&](const QString& name) {
            LoadedPreset loaded = CommandLine::load(name);
            loaded.preset = CommandLine::withShip(line.adjusted(loaded.preset));
            return loaded;
        },
        report);
    if (!playlist.path().isEmpty()) line.refuseAny({"every", "fade"}, "for a playlist, which has times of its own");
    const std::optional<LoadedPreset> first = playlist.step(1);
    if (!first) throw std::runtime_error("there is nothing to play");

    const auto application = openDisplay();
    PlayerWindow window(playlist, *first, every, fade);
    if (line.has("lock") || isScreenSaver) window.lock();
    if (line.has("mute") || isScreenSaver) window.sound().muteAction()->setChecked(true);
    DisplayOptions options = window.viewport().options();
    if (line.has("fps") || isScreenSaver) options.maxFps = fps;
    if (line.has("quality")) options.quality = line.quality();
    window.viewport().setOptions(options);
    std::optional<OscServer> server;
    if (line.has("osc")) {
        server.emplace(line.text("osc"),
                       RemoteControl(window.transport(), window.runningShow(), *window.sound().muteAction()));
        report("listening for OSC on " + server->place().toStdString());
    }
    SleepTimer sleep(
        window.transport(), [&window] { window.close(); }, window);
    sleep.start(minutes);
    place(window, line);
    return QApplication::exec();
}

}  // namespace storm
