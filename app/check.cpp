#include <QFileInfo>

#include "app/commands.h"

namespace storm {

int checkCommand(CommandLine& line) {
    line.parse(CommandLine::Presets::Many);
    if (line.presetNames().isEmpty()) throw UsageError("check needs at least one preset");

    int status = 0;
    for (const QString& name : line.presetNames()) {
        // A built-in needs no checking.
        const QString taken = isAmbiguous(name) && QFileInfo(name).isFile() ? "./" + name : name;
        if (taken != name) report(("checking the file " + taken + ", not the built-in preset").toStdString());
        try {
            std::ignore = CommandLine::withShip(line.adjusted(CommandLine::load(taken).preset));
            print(taken.toStdString() + ": ok\n");
        } catch (const std::runtime_error& error) {
            report(error.what());
            status = 1;
        }
    }
    return status;
}

}  // namespace storm
