#include "app/commands.h"
#include "app/window_application.h"
#include "ui/main_window.h"

namespace storm {

int editCommand(CommandLine& line) {
    line.parse(CommandLine::Presets::One);
    const LoadedPreset loaded = line.load();
    const Preset adjusted = line.adjusted(loaded.preset);

    const auto application = openDisplay();
    MainWindow window(loaded);
    window.document().edit("Settings from the Command Line", [&](Preset& preset) { preset = adjusted; });
    window.show();
    return QApplication::exec();
}

}  // namespace storm
