#include "app/commands.h"
#include "app/window_application.h"
#include "ui/player_window.h"

namespace storm {

int playCommand(CommandLine& line) {
    line.parse(CommandLine::Presets::One);
    LoadedPreset loaded = line.load();
    loaded.preset = line.adjusted(loaded.preset);

    const auto application = openDisplay();
    PlayerWindow window(loaded);
    window.showFullScreen();
    return QApplication::exec();
}

}  // namespace storm
