#include <QCoreApplication>
#include <algorithm>
#include <array>
#include <optional>

#include "app/commands.h"
#include "scene/platform/process.h"

namespace storm {
namespace {

struct Command {
    const char* name;
    int (*run)(CommandLine&);
    const char* summary;
    /// Commands that may have a window make their own application object.
    bool hasWindow = false;
};

constexpr std::array commands = {
    Command{"play", playCommand, "Plays presets, or folders of them, fullscreen.", true},
    Command{"list", listCommand, "Lists the built-in presets."},
    Command{"show", showCommand, "Prints a whole preset, as Save would write it."},
    Command{"check", checkCommand, "Reports the faults of preset files."},
    Command{"render", renderCommand, "Writes a still, a video, numbered frames or a sound."},
    Command{"sample", sampleCommand, "Prints the height and slope of the sea at points, as CSV."},
    Command{"trace", traceCommand, "Prints the ship's motion and the scene's events, as CSV."},
    Command{"export", exportCommand, "Writes the sea as code or as maps, the grade as a LUT, or a web page."},
    Command{"schema", schemaCommand, "Prints the JSON Schema of a preset."},
    Command{"devices", devicesCommand, "Lists the graphics devices that can draw an export."},
    Command{"bench", benchCommand, "Measures speed and memory, as JSON.", true},
    Command{"selftest", selftestCommand, "Checks that this machine draws the scene rightly, and times it."},
};

QString overview() {
    QString text =
        "Designs a storm at sea. Without a command, it opens the editor.\n\nCommands, each with its own --help:";
    for (const Command& command : commands) text += "\n  " + QString(command.name).leftJustified(10) + command.summary;
    return text;
}

int run(int argc, char** argv) {
    QStringList arguments = prepareProcess(argc, argv);
    if (arguments.join("").contains(QChar::ReplacementCharacter)) throw UsageError("an argument is not valid UTF-8");
    const auto* command =
        std::ranges::find(commands, arguments.value(0), [](const Command& each) { return QString(each.name); });
    if (command == commands.end()) {
        CommandLine line(QStringList("stormahead") + arguments, overview());
        return editCommand(line);
    }
    std::optional<QCoreApplication> application;
    if (!command->hasWindow) application.emplace(argc, argv);
    arguments.first().prepend("stormahead ");
    CommandLine line(arguments, command->summary);
    return command->run(line);
}

int runAndReport(int argc, char** argv) {
    try {
        return run(argc, argv);
    } catch (const UsageError& error) {
        reportFailure(std::string(error.what()) + " (--help shows the usage)");
        return 2;
    } catch (const std::exception& error) {
        reportFailure(describe(error));
        return 1;
    }
}

}  // namespace
}  // namespace storm

int main(int argc, char** argv) { return storm::endProcess(storm::runAndReport(argc, argv)); }
