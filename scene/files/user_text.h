#pragma once

#include "scene/preset/preset_error.h"

#include <QByteArray>
#include <QString>
#include <string>

namespace storm {

// What the readers of presets and of playlists share.

/// From UTF-8 or, by its byte-order mark, UTF-16 or UTF-32. Throws PresetError.
std::string toUtf8(const QByteArray& bytes);

/// Runs `read`, and puts `name` before each fault that it finds.
template <class Read>
auto blaming(const QString& name, Read read) {
    try {
        return read();
    } catch (const PresetError& error) {
        throw PresetError((name + ": " + QString(error.what()).replace('\n', '\n' + name + ": ")).toStdString());
    }
}

}  // namespace storm
