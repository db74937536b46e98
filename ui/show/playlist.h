#pragma once

#include "scene/files/playlist_file.h"
#include "scene/files/preset_file.h"

#include <QStringList>
#include <functional>
#include <map>
#include <optional>
#include <string>

namespace storm {

/// Presets to play in turn. Each is read when its turn comes, so a file that was broken may be mended meanwhile.
class Playlist {
public:
    using Load = std::function<LoadedPreset(const QString&)>;
    using Report = std::function<void(const std::string&)>;

    /// A folder stands for the .json files in it, and the list repeats. A single name may be that of a playlist's file,
    /// and then this throws if that is broken.
    Playlist(const QStringList& names, Load load, Report report);

    /// Takes its contents from a playlist's file, and starts before the first entry. Throws if that is broken.
    void open(const QString& path);
    /// Takes these contents, and writes them to a file. Throws if it cannot.
    void write(const PlaylistContents& contents, const QString& path);
    /// Reads the file again if it has changed, and returns whether that changed the contents. A broken one is reported.
    bool reloadIfChanged();

    /// The next other entry that loads, going forward by 1 or back by -1. The others are reported, once for each
    /// fault.
    std::optional<LoadedPreset> step(int way);
    std::optional<LoadedPreset> goTo(int index);
    /// Loads a preset as an entry is loaded.
    [[nodiscard]] LoadedPreset load(const QString& name) const { return load_(name); }

    /// Empty for a list of names, whose entries have no times of their own.
    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] const PlaylistContents& contents() const { return contents_; }
    [[nodiscard]] const PlaylistEntry& entry(int index) const {
        return contents_.entries.at(static_cast<std::size_t>(index));
    }
    [[nodiscard]] int size() const { return static_cast<int>(contents_.entries.size()); }
    /// These are -1 if there is none.
    [[nodiscard]] int current() const { return current_; }
    [[nodiscard]] int neighbour(int index, int way) const;

private:
    void replaceContents(const PlaylistContents& contents);
    void reportOnce(const QString& name, const std::string& fault);

    PlaylistContents contents_;
    QString path_;
    QByteArray bytes_;
    Load load_;
    Report report_;
    int current_ = -1;
    /// The last fault of each file, while it lasts.
    std::map<QString, std::string> faults_;
};

}  // namespace storm
