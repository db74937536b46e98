#include "app/commands.h"
#include "scene/animation/evaluator.h"

namespace storm {

int showCommand(CommandLine& line) {
    line.addOption({"time"}, "Prints it as it stands at this time, with no animation.", "T");
    line.parse(CommandLine::Presets::One);
    RenderRequest request = line.request();
    if (line.has("time")) request.preset = presetAt(request.preset, request.still.clock());
    print(writePreset(request.preset));
    return 0;
}

}  // namespace storm
