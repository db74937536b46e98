#include "app/commands.h"
#include "scene/platform/headless.h"

namespace storm {

int devicesCommand(CommandLine& line) {
    line.parse(CommandLine::Presets::None);
    const std::vector<std::string> names = graphicsDevices();
    if (names.empty()) throw std::runtime_error("no device offers OpenGL 3.3 through EGL");
    for (int number = 0; const std::string& name : names) print(std::to_string(number++) + "  " + name + "\n");
    return 0;
}

}  // namespace storm
