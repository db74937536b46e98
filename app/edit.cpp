#include "app/commands.h"
#include "app/window_application.h"
#include "ui/main_window.h"
#include "ui/text.h"
#include "ui/widgets/notice_bar.h"

namespace storm {

int editCommand(CommandLine& line) {
    line.parse(CommandLine::Presets::One);
    const LoadedPreset loaded = line.load();
    const Preset adjusted = line.adjusted(loaded.preset);

    const auto application = openDisplay();
    MainWindow window(loaded);
    window.document().edit("Settings from the Command Line", [&](Preset& preset) { preset = adjusted; });
    if (const std::string note = describeForeignKeys(loaded.preset); !note.empty()) {
        window.noticeBar().post(line.presetNames().first() + ": " + toQt(note));
    }
    window.show();
    return QApplication::exec();
}

}  // namespace storm
