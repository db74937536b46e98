#include "ui/document/library.h"

#include <QDir>
#include <QSettings>

#include "ui/document/places.h"

namespace storm::library {

QString folder() { return places::data("presets"); }

QStringList recentFiles() {
    QStringList paths = QSettings().value("recent").toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo(path).isFile(); });
    return paths;
}

void addRecentFile(const QString& path) {
    constexpr int kept = 12;
    QStringList paths = QStringList(QDir::cleanPath(path)) + recentFiles();
    paths.removeDuplicates();
    QSettings().setValue("recent", paths.mid(0, kept));
}

QStringList ownFiles() {
    QStringList paths = recentFiles();
    for (const QFileInfo& file : QDir(folder()).entryInfoList({"*.json"}, QDir::Files)) paths << file.filePath();
    paths.removeDuplicates();
    // By name, so that a preset does not move when it is chosen.
    std::ranges::sort(paths, {}, [](const QString& path) { return QFileInfo(path).fileName().toLower() + path; });
    return paths;
}

}  // namespace storm::library
