#include <QScreen>

#include "app/commands.h"
#include "app/window_application.h"
#include "ui/play/player_window.h"
#include "ui/view/viewport.h"

namespace storm {

int playCommand(CommandLine& line) {
    line.addOption({"screen"}, "The screen to fill, counted from 0.", "N");
    line.addOption({"every"},
                   "Moves on to the next preset this often, or with 0, at a key. An animation plays through.",
                   "SECONDS", "300");
    line.addOption({"fade"}, "The length of a crossfade.", "SECONDS", "4");
    line.addOption({"mute"}, "Plays no sound.");
    line.addOption({"fps"}, "Draws at most this many frames a second.", "N");
    line.addQualityOption();
    line.parse(CommandLine::Presets::Many);
    const double every = line.number("every", 0, 1e6);
    const double fade = line.number("fade", 0, 600);
    const double fps = line.has("fps") ? line.rate("fps") : 0;

    Playlist playlist(
        line.presetNames(),
        [&](const QString& name) {
            LoadedPreset loaded = CommandLine::load(name);
            loaded.preset = CommandLine::withShip(line.adjusted(loaded.preset));
            return loaded;
        },
        report);
    const std::optional<LoadedPreset> first = playlist.step(1);
    if (!first) throw std::runtime_error("there is nothing to play");

    const auto application = openDisplay();
    const QList<QScreen*> screens = QApplication::screens();
    QScreen* screen = line.has("screen") ? screens[line.whole("screen", 0, static_cast<int>(screens.size()) - 1)]
                                         : QApplication::primaryScreen();
    PlayerWindow window(playlist, *first, every, fade);
    if (line.has("mute")) window.sound().muteAction()->setChecked(true);
    DisplayOptions options = window.viewport().options();
    if (line.has("fps")) options.maxFps = fps;
    if (line.has("quality")) options.quality = line.quality();
    window.viewport().setOptions(options);
    fillScreen(window, *screen);
    return QApplication::exec();
}

}  // namespace storm
