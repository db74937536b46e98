#include <QFileInfo>

#include "app/commands.h"
#include "scene/files/files.h"
#include "scene/files/playlist_file.h"

namespace storm {

namespace {

/// Reports a fault, and returns whether there is none.
bool isSound(const std::function<void()>& check) {
    try {
        check();
        return true;
    } catch (const std::runtime_error& error) {
        report(error.what());
        return false;
    }
}

/// A playlist is sound if all of its presets are.
bool checkFile(const CommandLine& line, const QString& name) {
    QStringList presets = {name};
    bool isWhole = isSound([&] {
        if (!isPlaylistFile(name)) return;
        presets.clear();
        for (const PlaylistEntry& entry :
             decodePlaylist(readPresetBytes(absolutePath(name)), absolutePath(name)).entries)
            presets << entry.preset;
        if (presets.isEmpty()) throw std::runtime_error(name.toStdString() + ": the playlist has no entries");
        presets.removeDuplicates();
    });
    for (const QString& preset : presets)
        isWhole =
            isSound([&] { std::ignore = CommandLine::withShip(line.adjusted(CommandLine::load(preset).preset)); }) &&
            isWhole;
    return isWhole;
}

}  // namespace

int checkCommand(CommandLine& line) {
    line.parse(CommandLine::Presets::Many);
    if (line.presetNames().isEmpty()) throw UsageError("check needs at least one preset");

    int status = 0;
    for (const QString& name : line.presetNames()) {
        // A built-in needs no checking.
        const QString taken = isAmbiguous(name) && QFileInfo(name).isFile() ? "./" + name : name;
        if (taken != name) report(("checking the file " + taken + ", not the built-in preset").toStdString());
        if (checkFile(line, taken)) {
            print(taken.toStdString() + ": ok\n");
        } else {
            status = 1;
        }
    }
    return status;
}

}  // namespace storm
