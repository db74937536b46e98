#include "app/commands.h"
#include "scene/params/director.h"

namespace storm {

int showCommand(CommandLine& line) {
    line.addOption({"time"}, "Prints it as it stands at this time, with no animation.", "T");
    line.parse(CommandLine::Presets::One);
    const Preset preset = line.preset();
    print(writePreset(line.has("time") ? presetAt(preset, line.number("time", -Clock::maxTime, Clock::maxTime))
                                       : preset));
    return 0;
}

}  // namespace storm
