#include "app/commands.h"

namespace storm {

int checkCommand(CommandLine& line) {
    line.parse(CommandLine::Presets::Many);
    if (line.presetNames().isEmpty()) throw UsageError("check needs at least one preset");

    int status = 0;
    for (const QString& name : line.presetNames()) {
        try {
            std::ignore = line.adjusted(CommandLine::load(name).preset);
            print(name.toStdString() + ": ok\n");
        } catch (const std::runtime_error& error) {
            report(error.what());
            status = 1;
        }
    }
    return status;
}

}  // namespace storm
