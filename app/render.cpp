#include "app/commands.h"
#include "scene/io/studio.h"
#include "scene/sim/simulation.h"

namespace storm {

int renderCommand(CommandLine& line) {
    line.addOption({"o", "output"}, "The file to write, such as storm.png.", "FILE");
    line.addOption({"size"}, "The size in pixels.", "WxH", "1920x1080");
    line.addOption({"time"}, "The scene's time in seconds.", "T", "0");
    line.parse(CommandLine::Presets::One);

    const QString output = line.text("output");
    const QSize size = line.size("size");
    imageFormatOf(output);
    const Simulation simulation(line.preset(), {line.number("time", -Clock::maxTime, Clock::maxTime)});
    saveImage(Studio().render(simulation.frame(), size), output);
    return 0;
}

}  // namespace storm
