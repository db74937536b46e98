#include <map>

#include "app/commands.h"
#include "scene/sim/simulation.h"

namespace storm {

int traceCommand(CommandLine& line) {
    line.addOption({"seconds"}, "How long to trace.", "S");
    line.addOption({"fps"}, "Rows for each second, from 1 to 240.", "N", "60");
    line.addTimeOption();
    line.parse(CommandLine::Presets::One);
    const double seconds = line.number("seconds", 0, 1e7);
    const double fps = line.rate("fps");
    const RenderRequest request = line.request();
    Simulation simulation(CommandLine::withShip(request.preset), request.still.clock());
    std::map<Event::Kind, int> counts;
    const EventHandler count = [&](const Event& event) { ++counts[event.kind]; };
    const Frame& frame = simulation.frame();
    print("t,heave,pitch,roll,flash,bow_splashes,shark_leaps,lightning_strikes\n");
    // The last row is at the very end, so the counts cover the same time at any rate.
    const auto lastRow = static_cast<std::int64_t>(seconds * fps + 1e-6);
    for (std::int64_t row = 0; row <= lastRow; ++row) {
        simulation.advanceTo(frameTime(request.still.time, static_cast<double>(row), fps), count);
        std::string text;
        for (const double value :
             {frame.clock.time, frame.ship.heave, frame.ship.pitch, frame.ship.roll, frame.flash.level}) {
            text += decimal(value) + ",";
        }
        using enum Event::Kind;
        print(text + std::to_string(counts[BowSplash]) + "," + std::to_string(counts[Leap]) + "," +
              std::to_string(counts[Strike]) + "\n");
    }
    return 0;
}

}  // namespace storm
