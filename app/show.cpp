#include "app/commands.h"

namespace storm {

int showCommand(CommandLine& line) {
    line.parse(CommandLine::Presets::One);
    print(writePreset(line.preset()));
    return 0;
}

}  // namespace storm
