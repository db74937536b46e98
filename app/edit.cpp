#include "app/commands.h"
#include "app/window_application.h"
#include "scene/files/files.h"
#include "scene/files/playlist_file.h"
#include "ui/document/library.h"
#include "ui/main_window.h"

namespace storm {

int editCommand(CommandLine& line) {
    line.addOscOption();
    line.parse(CommandLine::Presets::One);
    const QString name = line.presetNames().value(0);
    const bool isPlaylist = isPlaylistFile(name);
    const LoadedPreset loaded = CommandLine::load(isPlaylist ? QString() : name);
    const Preset adjusted = line.adjusted(loaded.preset);

    const auto application = openDisplay();
    const bool asksNothing = line.presetNames().isEmpty() && adjusted == loaded.preset;
    MainWindow window(asksNothing ? library::lastWork().value_or(loaded) : loaded);
    if (!asksNothing)
        window.document().edit("Settings from the Command Line", [&](Preset& preset) { preset = adjusted; });
    if (isPlaylist) {
        window.stage().openPlaylist(absolutePath(name));
        window.stage().show().step(1);
    }
    if (line.has("osc")) window.stage().listen(line.text("osc"));
    window.show();
    return QApplication::exec();
}

}  // namespace storm
