#include "app/commands.h"

namespace storm {

int listCommand(CommandLine& line) {
    line.parse(CommandLine::Presets::None);
    for (const QString& name : builtInNames()) {
        print(name.leftJustified(12).toStdString() + " " + loadPreset(name).preset.description + "\n");
    }
    return 0;
}

}  // namespace storm
