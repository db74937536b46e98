#include "app/commands.h"
#include "scene/export/self_test.h"

namespace storm {

int selftestCommand(CommandLine& line) {
    line.addDeviceOption();
    line.parse(CommandLine::Presets::None);
    print("Stormahead " STORMAHEAD_VERSION "\n");
    return runSelfTest(line.device(), [](const QString& text) { print(text.toStdString() + "\n"); }) ? 0 : 1;
}

}  // namespace storm
