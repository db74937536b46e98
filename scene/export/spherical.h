#pragma once

#include <QStringList>

// The tag of Google's Spherical Video V2, which has players show a video as an equirectangular sphere. No option of
// ffmpeg writes it, and to insert it would move every frame in the file. So ffmpeg gives the track a title of the same
// size, and the tag takes its place.
namespace storm {

/// The options for ffmpeg's output that leave the room. `format` is mp4, mov or webm.
QStringList roomForSphericalTag(const QString& format);

/// Rewrites only the header of the first track. Returns false if the room is not there, or the file cannot be written.
bool tagAsSpherical(const QString& path, const QString& format);

}  // namespace storm
