#include "scene/audio/audio_block.h"

#include <algorithm>
#include <numbers>
#include <span>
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

/// An inverse Fourier transform in place, for a size that is a power of two.
template <std::size_t Size>
void toSamples(std::array<std::complex<float>, Size>& values) {
    static const auto turns =
        tabulate<std::complex<float>>(Size / 2, [](double i) { return std::polar(1.0, tau * i / Size); });
    for (std::size_t i = 1, reversed = 0; i < Size; ++i) {
        for (std::size_t bit = Size / 2; ((reversed ^= bit) & bit) == 0;) bit /= 2;
        if (i < reversed) std::swap(values[i], values[reversed]);
    }
    for (std::size_t half = 1; half < Size; half *= 2) {
        for (std::size_t first = 0; first < Size; first += 2 * half) {
            for (std::size_t i = 0; i < half; ++i) {
                const std::complex<float> turn = turns[i * (Size / 2 / half)];
                std::complex<float>& odd = values[first + half + i];
                const std::complex<float> turned = {odd.real() * turn.real() - odd.imag() * turn.imag(),
                                                    odd.real() * turn.imag() + odd.imag() * turn.real()};
                odd = values[first + i] - turned;
                values[first + i] += turned;
            }
        }
    }
}

/// A sound on one side is never quite lost to the other ear.
glm::dvec2 gainsOf(Pan pan) { return sqrt(1.0 + glm::dvec2(-0.85, 0.85) * pan.side); }

}  // namespace

void AudioBlock::clear() {
    bands_.fill({});
    bins_.fill({});
    samples_.fill({});
}

AudioBlock::Power AudioBlock::powerOf(double level, Pan pan) const {
    const glm::dvec2 gains = gainsOf(pan) * (level * gain_);
    return {gains.x * gains.x, gains.y * gains.y, gains.x * gains.y * pan.focus};
}

void AudioBlock::noise(const Band& band, double level, Pan pan) {
    if (level * gain_ < 1e-6) return;
    static const auto squares =
        tabulate<float>(bandCount, [](double i) { return std::pow(lowestBand * std::exp2(i / bandsInOctave), 2); });
    const auto low = static_cast<float>(band.low * band.low);
    const auto high = static_cast<float>(band.high * band.high);
    std::array<float, bandCount> shares = {};
    float sum = 0;
    for (std::size_t i = 0; i < bandCount; ++i) {
        const float above = squares[i] / high;
        sum += shares[i] = squares[i] / ((squares[i] + low) * (1 + (band.steepness > 1 ? above * above : above)));
    }
    const Power power = powerOf(level, pan) / sum;
    for (std::size_t i = 0; i < bandCount; ++i) bands_[i] += power * shares[i];
}

void AudioBlock::whistle(double hertz, double level, Pan pan) {
    const double bin = std::clamp(hertz * window / sampleRate, 1.0, window / 2.0 - 2);
    const auto below = static_cast<std::size_t>(bin);
    bins_[below] += powerOf(level, pan) * static_cast<float>(1 - glm::fract(bin));
    bins_[below + 1] += powerOf(level, pan) * static_cast<float>(glm::fract(bin));
}

void AudioBlock::ring(double delay, double hertz, double decay, double amplitude, Pan pan, double rise) {
    if (amplitude * gain_ < 1e-6) return;
    const double start = hop + std::clamp(delay * sampleRate, 0.0, hop - 1.0);
    const auto first = static_cast<std::size_t>(start) + 1;
    const std::span left = std::span(samples_).subspan(
        first, std::min(static_cast<std::size_t>(6 * decay * sampleRate) + 2, length - first));
    const glm::dvec2 gains = gainsOf(pan) * (amplitude * gain_);
    const double angle = tau * hertz / sampleRate;
    const double bend = angle * rise / (decay * sampleRate);
    const double late = static_cast<double>(first) - start;
    glm::dvec2 turn = std::exp(-1 / (decay * sampleRate)) * glm::dvec2(std::cos(angle), std::sin(angle));
    glm::dvec2 phasor = {std::cos(angle * late), std::sin(angle * late)};
    // It also fades in a line, so as to end at nothing.
    const double fading = 1.0 / static_cast<double>(left.size());
    for (double fraction = 1; Stereo & sample : left) {
        sample += gains * (phasor.y * (fraction -= fading));
        phasor = {phasor.x * turn.x - phasor.y * turn.y, phasor.x * turn.y + phasor.y * turn.x};
        turn += bend * glm::dvec2(-turn.y, turn.x);
    }
}

const AudioBlock::Samples& AudioBlock::finish(const Random& random) {
    constexpr double highestHertz = 17000;
    constexpr auto binCount = static_cast<std::size_t>(highestHertz * window / sampleRate);
    static const auto places = tabulate<float>(binCount, [](double bin) {
        return bandsInOctave * std::log2(std::max(bin * sampleRate / window / lowestBand, 1.0));
    });
    // Sines, whose squares add up to 1 where they overlap.
    static const auto fade = tabulate<float>(
        std::size_t{2} * hop, [](double i) { return std::sin(std::numbers::pi * (i + 0.5) / (2 * hop)); });

    spectrum_.fill({});
    float total = 0;
    for (std::size_t bin = 1; bin < binCount; ++bin) {
        const auto band = static_cast<std::size_t>(places[bin]);
        const auto width = static_cast<float>(bandsInOctave / std::numbers::ln2 / static_cast<double>(bin));
        const Power power = bins_[bin] + mix(bands_[band], bands_[band + 1], glm::fract(places[bin])) * width + 1e-20F;
        total += std::max(power.x, power.y);
        // Each has a mean square of a half, as a frequency and its mirror image make up the whole.
        const auto draw = [&](int which) {
            const std::uint32_t bits = random.bits(2 * static_cast<int>(bin) + which);
            return std::complex(static_cast<float>(bits >> 16U) - 32767.5F,
                                static_cast<float>(bits & 65535U) - 32767.5F) *
                   (std::numbers::sqrt3_v<float> / 65536);
        };
        const std::complex<float> shared = draw(0);
        const float following = power.z / std::sqrt(power.x);
        const std::complex<float> left = std::sqrt(power.x) * shared;
        const std::complex<float> right =
            following * shared + std::sqrt(std::max(power.y - following * following, 0.0F)) * draw(1);
        // The left ear comes out as the real part, and the right as the imaginary.
        spectrum_[bin] = {left.real() - right.imag(), left.imag() + right.real()};
        spectrum_[window - bin] = {left.real() + right.imag(), right.real() - left.imag()};
    }
    toSamples(spectrum_);

    // A slice that is too loud is turned down as a whole, which bending its peaks would only distort.
    constexpr float loudest = 0.19F;
    const float gain = 1 / std::sqrt(1 + total / (loudest * loudest));
    for (std::size_t i = 0; i < fade.size(); ++i)
        samples_[i] += fade[i] * Stereo(spectrum_[i].real(), spectrum_[i].imag());
    for (Stereo& sample : samples_) sample *= gain;
    return samples_;
}

Stereo limited(Stereo sample) {
    constexpr float ceiling = 0.62F;
    const Stereo squared = sample * sample / (ceiling * ceiling);
    return sample / sqrt(sqrt(1.0F + squared * squared));
}

}  // namespace storm
