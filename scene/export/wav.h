#pragma once

#include "scene/export/render_request.h"
#include "scene/files/atomic_file.h"
#include "scene/preset/preset.h"

namespace storm {

/// A WAV file says its size in 32 bits.
inline constexpr double longestWav = 22000;

/// Writes 48 kHz stereo of 16 bits: as a WAV file, or else as bare samples.
void writeSound(AtomicFile& output, const Preset& preset, const StillSettings& from, double seconds, bool isWav,
                const Progress& progress);

}  // namespace storm
