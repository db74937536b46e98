#pragma once

#include <array>
#include <complex>
#include <glm/glm.hpp>

#include "scene/base/random.h"

namespace storm {

inline constexpr int sampleRate = 48000;
/// Left and right.
using Stereo = glm::vec2;

/// The position of a sound in the stereo image.
struct Pan {
    /// From -1 at the left to 1.
    double side = 0;
    /// From 0 for a sound that is all around, to 1 for one that comes from a point.
    double coherence = 1;
};

/// Noise that has the same power in each octave between two frequencies. Below, that falls by 6 dB an octave, and
/// above by 6 dB times the `steepness`, which is 1 or 2.
struct Band {
    double low;
    double high;
    int steepness = 1;
};

/// All the sound that begins in one sixtieth of a second. Noise is built as a spectrum and made with an inverse FFT,
/// and the blocks are joined by overlap-add. No block depends on another, so a passage sounds the same however it was
/// reached, and a change between two blocks cannot click.
class AudioBlock {
public:
    /// The hop size: the number of samples from the start of one block to the start of the next.
    static constexpr int hop = sampleRate / 60;
    static constexpr double seconds = 1.0 * hop / sampleRate;
    /// A block's samples begin one hop before its time, and leave room for sines to decay.
    static constexpr int length = 7 * hop;
    using Samples = std::array<Stereo, length>;

    void clear();
    /// A factor for all that is added from now on.
    void setGain(double gain) { gain_ = gain; }

    /// Levels are RMS values, where 1 is full scale.
    void addNoise(const Band& band, double level, Pan pan);
    /// Adds noise in so narrow a band that it has a pitch.
    void addTone(double hertz, double level, Pan pan);
    /// Adds a sine that starts `delay` seconds into the block and decays with the time constant `decay`. Its pitch goes
    /// up by the fraction `rise` in each `decay`.
    void addDampedSine(double delay, double hertz, double decay, double amplitude, Pan pan, double rise = 0);

    /// Synthesizes the noise from `random`, and returns the block's samples.
    const Samples& finish(const Random& random);

private:
    static constexpr int fftSize = 2048;
    static constexpr int bandCount = 42;
    /// The power of the left channel, the power of the right channel, and their covariance.
    using Power = glm::vec3;
    [[nodiscard]] Power powerOf(double level, Pan pan) const;

    double gain_ = 1;
    std::array<Power, bandCount> bands_ = {};
    std::array<Power, fftSize / 2> bins_ = {};
    std::array<std::complex<float>, fftSize> spectrum_ = {};
    Samples samples_ = {};
};

/// A soft clipper. No peak of its output reaches -1 dB, even between samples.
Stereo softClip(Stereo sample);

}  // namespace storm
