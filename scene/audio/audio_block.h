#pragma once

#include <array>
#include <complex>
#include <glm/glm.hpp>

#include "scene/base/random.h"

namespace storm {

inline constexpr int sampleRate = 48000;
/// Left and right.
using Stereo = glm::vec2;

/// Where a sound is between the ears.
struct Pan {
    /// From -1 at the left to 1.
    double side = 0;
    /// From 0 for a sound that is all around, to 1 for one that comes from a point.
    double focus = 1;
};

/// Noise that has the same power in each octave between two frequencies. Below, that falls by 6 dB an octave, and
/// above by 6 dB times the `steepness`, which is 1 or 2.
struct Band {
    double low;
    double high;
    int steepness = 1;
};

/// All the sound that begins in one sixtieth of a second. Slices overlap, and add up to the whole. None depends on
/// another, so a stretch sounds the same however it was reached, and no change between two of them can click.
class AudioBlock {
public:
    static constexpr int hop = sampleRate / 60;
    static constexpr double seconds = 1.0 * hop / sampleRate;
    /// Its samples begin a hop before its time, and leave room for what rings on.
    static constexpr int length = 7 * hop;
    using Samples = std::array<Stereo, length>;

    void clear();
    /// A factor for all that is added from now on.
    void setGain(double gain) { gain_ = gain; }

    /// Levels are root mean squares, of which 1 is full scale.
    void noise(const Band& band, double level, Pan pan);
    /// Noise so narrow that it sings.
    void whistle(double hertz, double level, Pan pan);
    /// A sine that starts `delay` seconds into the slice and dies away. Its pitch goes up by `rise` in each `decay`.
    void ring(double delay, double hertz, double decay, double amplitude, Pan pan, double rise = 0);

    /// `random` decides the noise.
    const Samples& finish(const Random& random);

private:
    static constexpr int window = 2048;
    static constexpr int bandCount = 42;
    /// The power at the left, at the right, and what they share.
    using Power = glm::vec3;
    [[nodiscard]] Power powerOf(double level, Pan pan) const;

    double gain_ = 1;
    std::array<Power, bandCount> bands_ = {};
    std::array<Power, window / 2> bins_ = {};
    std::array<std::complex<float>, window> spectrum_ = {};
    Samples samples_ = {};
};

/// Bends what would be too loud, so that no peak, even between samples, reaches -1 dB.
Stereo limited(Stereo sample);

}  // namespace storm
