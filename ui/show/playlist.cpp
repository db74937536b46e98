#include "ui/show/playlist.h"

#include "scene/files/atomic_file.h"
#include "scene/files/files.h"

#include <QDir>
#include <utility>

namespace storm {

Playlist::Playlist(const QStringList& names, Load load, Report report)
    : load_(std::move(load)), report_(std::move(report)) {
    if (names.size() == 1 && isPlaylistFile(names.first())) {
        open(absolutePath(names.first()));
        return;
    }
    contents_.repeats = !names.isEmpty();
    for (const QString& name : names) {
        const QDir folder(absolutePath(name));
        if (builtInNames().contains(name) || !folder.exists()) {
            contents_.entries.push_back({name});
            continue;
        }
        const QStringList files = folder.entryList({"*.json"}, QDir::Files, QDir::Name | QDir::IgnoreCase);
        if (files.isEmpty()) report_(name.toStdString() + ": there is no .json file in this folder");
        for (const QString& file : files) contents_.entries.push_back({folder.filePath(file)});
    }
}

void Playlist::open(const QString& path) {
    const QByteArray bytes = readPresetBytes(path);
    contents_ = decodePlaylist(bytes, path);
    path_ = path;
    bytes_ = bytes;
    current_ = -1;
}

void Playlist::write(const PlaylistContents& contents, const QString& path) {
    if (contents.entries.size() > PlaylistContents::maxEntries)
        refuseToWrite(path, "a playlist holds at most 1000 entries");
    const QByteArray bytes = encodePlaylist(contents, path);
    writeOutput(path, bytes);
    path_ = path;
    bytes_ = bytes;
    replaceContents(contents);
}

bool Playlist::reloadIfChanged() {
    // While it is being replaced, or on a disk that has been pulled out, the show goes on with what it has.
    if (!QFileInfo(path_).isFile()) return false;
    try {
        const QByteArray bytes = readPresetBytes(path_);
        if (std::exchange(bytes_, bytes) == bytes) return false;
        replaceContents(decodePlaylist(bytes, path_));
        faults_.erase(path_);
        return true;
    } catch (const std::runtime_error& error) {
        reportOnce(path_, error.what());
        return false;
    }
}

void Playlist::replaceContents(const PlaylistContents& contents) {
    // The current entry is the nearest one that has the same preset, so that adding one above does not lose the place.
    const QString playing = current_ < 0 ? QString() : entry(current_).preset;
    contents_ = contents;
    std::optional<int> nearest;
    for (int index = 0; index < size(); ++index) {
        if (entry(index).preset == playing && (!nearest || std::abs(index - current_) < std::abs(*nearest - current_)))
            nearest = index;
    }
    current_ = nearest.value_or(std::min(current_, size()) - (current_ < 0 ? 0 : 1));
}

int Playlist::neighbour(int index, int way) const {
    const int next = index + way;
    if (contents_.repeats && size() > 0) return (next + 2 * size()) % size();
    return next >= 0 && next < size() ? next : -1;
}

std::optional<LoadedPreset> Playlist::step(int way) {
    int next = current_;
    for (int tried = 0; tried < size(); ++tried) {
        next = neighbour(next, way);
        // The one that is playing is watched for changes already.
        if (next < 0 || next == current_) break;
        if (std::optional<LoadedPreset> loaded = goTo(next)) return loaded;
    }
    return std::nullopt;
}

std::optional<LoadedPreset> Playlist::goTo(int index) {
    const QString name = entry(index).preset;
    try {
        LoadedPreset loaded = load_(name);
        current_ = index;
        faults_.erase(name);
        return loaded;
    } catch (const std::runtime_error& error) {
        reportOnce(name, error.what());
        return std::nullopt;
    }
}

void Playlist::reportOnce(const QString& name, const std::string& fault) {
    if (std::exchange(faults_[name], fault) != fault) report_(fault);
}

}  // namespace storm
