#include "app/commands.h"
#include "scene/animation/evaluator.h"

namespace storm {

int showCommand(CommandLine& line) {
    line.addOption({"time"}, "Prints it as it stands at this time, with no animation.", "T");
    line.parse(CommandLine::Presets::One);
    Shot shot = line.shot();
    if (line.has("time")) shot.preset = presetAt(shot.preset, shot.moment.clock());
    print(writePreset(shot.preset));
    return 0;
}

}  // namespace storm
