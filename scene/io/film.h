#pragma once

#include <QString>

#include "scene/io/shot.h"

namespace storm {

inline constexpr double shortestLoop = 20;
inline constexpr double longestFilm = 86400;

/// A run of frames at a fixed step, from the shot's time on.
struct Film {
    double seconds = 20;
    double fps = 30;
    bool loops = false;
    /// The first and the last frame to render, for one share of it.
    std::optional<std::pair<int, int>> share = {};

    [[nodiscard]] int frameCount() const;
    /// A loop holds a whole number of frames.
    [[nodiscard]] double loopLength() const { return loops ? frameCount() / fps : 0; }
};

/// The rate that people mean by `fps`: 29.97 and its like stand for the NTSC fractions.
double exactRate(double fps);

/// Whether the name by itself asks for a video, or for numbered pictures.
bool isFilmName(const QString& path);

/// The file that a name like f%04d.png gives to one frame.
QString frameName(const QString& pattern, int frame);

/// The numbers of the files that already have such names, in order.
std::vector<int> framesOnDisk(const QString& pattern);

/// Writes .mp4, .webm, .gif, or PNGs named like f%04d.png. A video appears only when it is whole, and each PNG as soon
/// as it is. Returns what the user should be told, if anything.
std::string exportFilm(const Shot& shot, const Film& film, const QString& path, const Progress& progress = {});

}  // namespace storm
