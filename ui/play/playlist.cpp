#include "ui/play/playlist.h"

#include <QDir>
#include <utility>

#include "scene/files/files.h"

namespace storm {

Playlist::Playlist(const QStringList& names, Load load, Report report)
    : load_(std::move(load)), report_(std::move(report)) {
    for (const QString& name : names.isEmpty() ? builtInNames().first(1) : names) {
        const QDir folder(absolutePath(name));
        if (builtInNames().contains(name) || !folder.exists()) {
            names_ << name;
            continue;
        }
        const QStringList files = folder.entryList({"*.json"}, QDir::Files, QDir::Name | QDir::IgnoreCase);
        if (files.isEmpty()) report_(name.toStdString() + ": there is no .json file in this folder");
        for (const QString& file : files) names_ << folder.filePath(file);
    }
}

std::optional<LoadedPreset> Playlist::step(int way) {
    for (qsizetype tried = 1; tried <= size(); ++tried) {
        const qsizetype next = (current_ + way * tried + 2 * size()) % size();
        // The one that is playing is watched for changes already.
        if (next == current_) break;
        try {
            LoadedPreset loaded = load_(names_[next]);
            current_ = next;
            faults_.erase(next);
            return loaded;
        } catch (const std::runtime_error& error) {
            if (std::exchange(faults_[next], error.what()) != error.what()) report_(error.what());
        }
    }
    return std::nullopt;
}

}  // namespace storm
