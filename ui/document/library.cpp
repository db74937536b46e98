#include "ui/document/library.h"

#include <QDir>
#include <QSettings>

#include "scene/files/atomic_file.h"
#include "scene/files/model_file.h"
#include "ui/document/document.h"
#include "ui/document/places.h"
#include "ui/widgets/dialogs.h"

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

QString rename(const QString& path, const QString& name) {
    LoadedPreset loaded = loadPreset(path);
    QString wanted = QFileInfo(path).dir().filePath(fileNameFor(name) + ".json");
    if (loaded.path.isEmpty() || hasComments(loaded.bytes))
        refuseToWrite(path, "it would lose its picture or its comments; open it, and use Save As");
    if (wanted != path && !QFile::rename(path, wanted))
        refuseToWrite(wanted, QFileInfo::exists(wanted) ? "another file has that name" : "it cannot be renamed");
    loaded.preset.name = name.toStdString();
    writeOutput(wanted, encodePreset(loaded.preset));
    addRecentFile(wanted);
    return wanted;
}

QString duplicate(const QString& nameOrPath) {
    const LoadedPreset loaded = loadPreset(nameOrPath);
    for (int number = 2;; ++number) {
        const QString name = titleOf(loaded.preset, loaded.source).left(50) + " " + QString::number(number);
        QString path = QDir(folder()).filePath(fileNameFor(name) + ".json");
        if (QFileInfo::exists(path)) continue;
        Preset copy = loaded.preset;
        copy.name = name.toStdString();
        if (hasModelFromPage(copy))
            copy = withModelFile(copy, copyModel(*copy.modelLink.loaded, modelPathOf(copy), folder()));
        writeOutput(path, encodePreset(withModelPathFrom(copy, folder())));
        return path;
    }
}

bool holds(const QString& path) { return QFileInfo(path).isAbsolute() && QFileInfo(path).dir() == QDir(folder()); }

void remove(const QString& path) {
    if (holds(path) && !QFile::moveToTrash(path))
        throw std::runtime_error((path + ": cannot be moved to the trash").toStdString());
    QStringList paths = recentFiles();
    paths.removeAll(path);
    QSettings().setValue("recent", paths);
}

std::optional<LoadedPreset> lastWork() {
    const QString source = QSettings().value("lastWork").toString();
    try {
        if (builtInNames().contains(source) || QFileInfo(source).isFile()) return loadPreset(source);
    } catch (const std::runtime_error& error) {
        qWarning("%s", error.what());
    }
    return std::nullopt;
}

void noteLastWork(const QString& nameOrPath) { QSettings().setValue("lastWork", nameOrPath); }

QStringList ownFiles() {
    QStringList paths = recentFiles();
    for (const QFileInfo& file : QDir(folder()).entryInfoList({"*.json"}, QDir::Files)) paths << file.filePath();
    paths.removeDuplicates();
    // By name, so that a preset does not move when it is chosen.
    std::ranges::sort(paths, {}, [](const QString& path) { return QFileInfo(path).fileName().toLower() + path; });
    return paths;
}

}  // namespace storm::library
