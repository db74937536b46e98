#pragma once

#include "scene/base/clock.h"
#include "scene/preset/preset.h"

// When a preset begins and ends, how it loops, and where its frames lie. The editor, play, the web page and every
// export ask here.
namespace storm {

/// The part of the scene's time that is played and exported.
struct PlayRange {
    /// The in point.
    double start = 0;
    /// 0 for a preset that has no end.
    double length = 0;

    [[nodiscard]] bool hasEnd() const { return length > 0; }
    [[nodiscard]] double end() const { return start + length; }
};

/// Without a length of its own, an animation ends with its last key, or when its last cue has been seen and heard.
PlayRange playRange(const Preset& preset);

/// A time for a still: `wanted`, unless the picture is faded then. It is then the nearest time in the range that is
/// faded least.
double unfadedTime(const Preset& preset, double wanted);
/// The time of a picture that stands for what plays from `start` on.
double posterTime(const Preset& preset, double start);

/// How many frames a sequence holds. It is at least one.
int frameCount(double seconds, double fps);
/// The time of a frame. It is exact for a frame that lies on a key, whatever the rounding of the sum.
double frameTime(double start, double frame, double fps);
/// The loop of a sequence, which holds whole frames.
Loop sequenceLoop(double start, double seconds, double fps);

/// The animation as a loop plays it: only the loop's cues, all fitted into its period, and with each smooth move
/// carried across the seam.
Animation fittedToLoop(Animation animation, const Loop& loop);
/// Throws PresetError, which names the track, if the animation does not end the loop where it began.
void checkLoop(const Animation& animation, const Loop& loop);

}  // namespace storm
