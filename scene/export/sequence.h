#pragma once

#include <QString>

#include "scene/animation/play_range.h"
#include "scene/export/render_request.h"

namespace storm {

inline constexpr double shortestLoop = 20;
inline constexpr double longestSequence = 86400;

/// A run of frames at a fixed step, from the request's time on.
struct Sequence {
    double seconds = 20;
    double fps = 30;
    bool loops = false;
    /// The first and the last frame to render, for one part of it.
    std::optional<std::pair<int, int>> part;

    bool isMuted = false;

    /// Where the keys and cues of its loop begin.
    double loopStart = 0;

    [[nodiscard]] std::pair<int, int> frames() const { return part.value_or(std::pair(0, frameCount() - 1)); }
    [[nodiscard]] int frameCount() const { return storm::frameCount(seconds, fps); }
    [[nodiscard]] Loop loop() const { return loops ? sequenceLoop(loopStart, seconds, fps) : Loop(); }
};

/// How long a sequence from this time lasts if nobody says: to the end of the animation, or one lap of its loop. It is
/// 0 where there is no end to go by.
double defaultSeconds(const Preset& preset, const StillSettings& from, bool loops);
/// Where a loop of this length takes its keys and cues from, for a sequence that begins at this time.
double loopStartFor(const Preset& preset, const StillSettings& from, double seconds);

/// The rate that people mean by `fps`: 29.97 and its like stand for the NTSC fractions.
double exactRate(double fps);

/// Whether the name by itself asks for a video, a sound or for numbered pictures.
bool isSequenceName(const QString& path);

/// The file that a name like f%04d.png gives to one frame.
QString frameName(const QString& pattern, int frame);

/// The numbers of the files that already have such names, in order.
std::vector<int> framesOnDisk(const QString& pattern);

/// Throws if the sequence's frames or its loop make no sense for the preset.
void checkSequence(const Sequence& sequence, const Preset& preset);

/// Has `writeAll` write numbered files in order, which calls its argument after each. If that stops early, the message
/// says what is left. Returns what the user should be told, if anything.
std::string writeNumbered(const QString& pattern, const Sequence& sequence, const QStringList& inputs,
                          const std::function<void(const std::function<void()>&)>& writeAll);

/// Writes a video, a WAV, or pictures named like f%04d.png. A video appears only when it is whole, and each picture as
/// soon as it is. Returns what the user should be told, if anything.
std::string exportSequence(RenderRequest request, const Sequence& sequence, const QString& path,
                           const Progress& progress = {});

}  // namespace storm
