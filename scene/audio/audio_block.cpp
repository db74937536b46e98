#include "scene/audio/audio_block.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <span>
#include <utility>
#include <vector>

#include "scene/base/constants.h"

namespace storm {
namespace {

/// Bands are a quarter of an octave wide, from here up.
constexpr double lowestBand = 20;
constexpr double bandsInOctave = 4;

template <class Value, class Make>
std::vector<Value> tabulate(std::size_t count, Make make) {
    std::vector<Value> table(count);
    for (std::size_t i = 0; i < count; ++i) table[i] = static_cast<Value>(make(static_cast<double>(i)));
    return table;
}

/// An inverse FFT in place (radix-2 Cooley-Tukey), for a size that is a power of two.
template <std::size_t Size>
void inverseFft(std::array<std::complex<float>, Size>& values) {
    static const auto twiddles =
        tabulate<std::complex<float>>(Size / 2, [](double i) { return std::polar(1.0, tau * i / Size); });
    for (std::size_t i = 1, reversed = 0; i < Size; ++i) {
        // Counts up with the bits in reverse order.
        std::size_t bit = Size / 2;
        for (; (reversed & bit) != 0; bit /= 2) reversed ^= bit;
        reversed ^= bit;
        if (i < reversed) std::swap(values[i], values[reversed]);
    }
    for (std::size_t half = 1; half < Size; half *= 2) {
        for (std::size_t first = 0; first < Size; first += 2 * half) {
            for (std::size_t i = 0; i < half; ++i) {
                const std::complex<float> twiddle = twiddles[i * (Size / 2 / half)];
                std::complex<float>& odd = values[first + half + i];
                const std::complex<float> product = {odd.real() * twiddle.real() - odd.imag() * twiddle.imag(),
                                                     odd.real() * twiddle.imag() + odd.imag() * twiddle.real()};
                odd = values[first + i] - product;
                values[first + i] += product;
            }
        }
    }
}

/// Constant-power panning, limited so that a sound on one side still reaches the other ear.
glm::dvec2 gainsOf(Pan pan) { return sqrt(1.0 + glm::dvec2(-0.85, 0.85) * pan.side); }

}  // namespace

void AudioBlock::clear() {
    bands_.fill({});
    bins_.fill({});
    samples_.fill({});
}

AudioBlock::Power AudioBlock::powerOf(double level, Pan pan) const {
    const glm::dvec2 gains = gainsOf(pan) * (level * gain_);
    return {gains.x * gains.x, gains.y * gains.y, gains.x * gains.y * pan.coherence};
}

void AudioBlock::addNoise(const Band& band, double level, Pan pan) {
    if (level * gain_ < 1e-6) return;
    static const auto squaredHertz =
        tabulate<float>(bandCount, [](double i) { return std::pow(lowestBand * std::exp2(i / bandsInOctave), 2); });
    const auto low = static_cast<float>(band.low * band.low);
    const auto high = static_cast<float>(band.high * band.high);
    std::array<float, bandCount> weights = {};
    float sum = 0;
    for (std::size_t i = 0; i < bandCount; ++i) {
        const float overHigh = squaredHertz[i] / high;
        const float rolloff = band.steepness > 1 ? overHigh * overHigh : overHigh;
        weights[i] = squaredHertz[i] / ((squaredHertz[i] + low) * (1 + rolloff));
        sum += weights[i];
    }
    const Power power = powerOf(level, pan) / sum;
    for (std::size_t i = 0; i < bandCount; ++i) bands_[i] += power * weights[i];
}

void AudioBlock::addTone(double hertz, double level, Pan pan) {
    const double bin = std::clamp(hertz * fftSize / sampleRate, 1.0, fftSize / 2.0 - 2);
    const auto below = static_cast<std::size_t>(bin);
    bins_[below] += powerOf(level, pan) * static_cast<float>(1 - glm::fract(bin));
    bins_[below + 1] += powerOf(level, pan) * static_cast<float>(glm::fract(bin));
}

void AudioBlock::addDampedSine(double delay, double hertz, double decay, double amplitude, Pan pan, double rise) {
    if (amplitude * gain_ < 1e-6) return;
    const double start = hop + std::clamp(delay * sampleRate, 0.0, hop - 1.0);
    const auto first = static_cast<std::size_t>(start) + 1;
    const std::span target = std::span(samples_).subspan(
        first, std::min(static_cast<std::size_t>(6 * decay * sampleRate) + 2, length - first));
    const glm::dvec2 gains = gainsOf(pan) * (amplitude * gain_);
    const double angle = tau * hertz / sampleRate;
    const double chirp = angle * rise / (decay * sampleRate);
    const double startOffset = static_cast<double>(first) - start;
    // The sine comes from a complex number that is rotated and shrunk a little for each sample.
    glm::dvec2 rotation = std::exp(-1 / (decay * sampleRate)) * glm::dvec2(std::cos(angle), std::sin(angle));
    glm::dvec2 phasor = {std::cos(angle * startOffset), std::sin(angle * startOffset)};
    // A linear fade on top of the exponential decay makes it end at exactly 0.
    const double fadeStep = 1.0 / static_cast<double>(target.size());
    double fade = 1;
    for (Stereo& sample : target) {
        fade -= fadeStep;
        sample += gains * (phasor.y * fade);
        phasor = {phasor.x * rotation.x - phasor.y * rotation.y, phasor.x * rotation.y + phasor.y * rotation.x};
        rotation += chirp * glm::dvec2(-rotation.y, rotation.x);
    }
}

const AudioBlock::Samples& AudioBlock::finish(const Random& random) {
    constexpr double highestHertz = 17000;
    constexpr auto binCount = static_cast<std::size_t>(highestHertz * fftSize / sampleRate);
    static const auto bandOfBin = tabulate<float>(binCount, [](double bin) {
        return bandsInOctave * std::log2(std::max(bin * sampleRate / fftSize / lowestBand, 1.0));
    });
    // A sine window. Its squares add up to 1 where blocks overlap, which keeps the power of the noise constant.
    static const auto window = tabulate<float>(
        std::size_t{2} * hop, [](double i) { return std::sin(std::numbers::pi * (i + 0.5) / (2 * hop)); });

    spectrum_.fill({});
    float total = 0;
    for (std::size_t bin = 1; bin < binCount; ++bin) {
        const auto band = static_cast<std::size_t>(bandOfBin[bin]);
        const auto width = static_cast<float>(bandsInOctave / std::numbers::ln2 / static_cast<double>(bin));
        const Power power =
            bins_[bin] + mix(bands_[band], bands_[band + 1], glm::fract(bandOfBin[bin])) * width + 1e-20F;
        total += std::max(power.x, power.y);
        // A random complex number with a mean square of ½, since a frequency and its mirror image each carry half of
        // the power.
        const auto draw = [&](int which) {
            const std::uint32_t bits = random.bits(2 * static_cast<int>(bin) + which);
            return std::complex(static_cast<float>(bits >> 16U) - 32767.5F,
                                static_cast<float>(bits & 65535U) - 32767.5F) *
                   (std::numbers::sqrt3_v<float> / 65536);
        };
        const std::complex<float> shared = draw(0);
        const float correlated = power.z / std::sqrt(power.x);
        const std::complex<float> left = std::sqrt(power.x) * shared;
        const std::complex<float> right =
            correlated * shared + std::sqrt(std::max(power.y - correlated * correlated, 0.0F)) * draw(1);
        // One FFT makes both channels: the left is the real part of the result, and the right is the imaginary part.
        spectrum_[bin] = {left.real() - right.imag(), left.imag() + right.real()};
        spectrum_[fftSize - bin] = {left.real() + right.imag(), right.real() - left.imag()};
    }
    inverseFft(spectrum_);

    // A block that is too loud is turned down as a whole, since clipping its peaks would distort it.
    constexpr float maxLevel = 0.19F;
    const float gain = 1 / std::sqrt(1 + total / (maxLevel * maxLevel));
    for (std::size_t i = 0; i < window.size(); ++i)
        samples_[i] += window[i] * Stereo(spectrum_[i].real(), spectrum_[i].imag());
    for (Stereo& sample : samples_) sample *= gain;
    return samples_;
}

Stereo softClip(Stereo sample) {
    constexpr float ceiling = 0.62F;
    const Stereo squared = sample * sample / (ceiling * ceiling);
    return sample / sqrt(sqrt(1.0F + squared * squared));
}

}  // namespace storm
