#include "ui/document/places.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace storm::places {
namespace {

QString chosenHome() { return qEnvironmentVariable("STORMAHEAD_HOME"); }

QString made(const QString& path) {
    QDir().mkpath(path);
    return QDir(path).absolutePath();
}

QString usual(QStandardPaths::StandardLocation kind) { return QStandardPaths::writableLocation(kind) + "/stormahead"; }

}  // namespace

QString data(const QString& name) {
    return made((chosenHome().isEmpty() ? usual(QStandardPaths::GenericDataLocation) : chosenHome()) + '/' + name);
}

QString cache() { return chosenHome().isEmpty() ? made(usual(QStandardPaths::GenericCacheLocation)) : data("cache"); }

void placeSettings() {
    QCoreApplication::setOrganizationName("stormahead");
    if (chosenHome().isEmpty()) return;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, data("settings"));
}

}  // namespace storm::places
