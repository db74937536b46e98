#include "app/commands.h"
#include "app/window_application.h"
#include "ui/document/library.h"
#include "ui/main_window.h"

namespace storm {

int editCommand(CommandLine& line) {
    line.parse(CommandLine::Presets::One);
    const LoadedPreset loaded = line.load();
    const Preset adjusted = line.adjusted(loaded.preset);

    const auto application = openDisplay();
    const bool asksNothing = line.presetNames().isEmpty() && adjusted == loaded.preset;
    MainWindow window(asksNothing ? library::lastWork().value_or(loaded) : loaded);
    if (!asksNothing)
        window.document().edit("Settings from the Command Line", [&](Preset& preset) { preset = adjusted; });
    window.show();
    return QApplication::exec();
}

}  // namespace storm
