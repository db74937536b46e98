#pragma once

#include <map>

#include "scene/files/preset_file.h"

namespace storm {

/// Presets to play in turn. Each is read when its turn comes, so a file that was broken may be mended meanwhile.
class Playlist {
public:
    using Load = std::function<LoadedPreset(const QString&)>;
    using Report = std::function<void(const std::string&)>;

    /// A folder stands for the .json files in it. Without any name, it holds the opening preset.
    Playlist(const QStringList& names, Load load, Report report);

    /// The next other preset that loads, going forward by 1 or back by -1. The others are reported, once for each
    /// fault.
    std::optional<LoadedPreset> step(int way);
    [[nodiscard]] LoadedPreset reloadCurrent() const { return load_(names_[current_]); }
    [[nodiscard]] qsizetype size() const { return names_.size(); }

private:
    QStringList names_;
    Load load_;
    Report report_;
    qsizetype current_ = -1;
    /// The last fault of each, while it lasts.
    std::map<qsizetype, std::string> faults_;
};

}  // namespace storm
