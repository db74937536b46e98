#include "scene/render/post/hdr_accumulator.h"

#include <cstddef>

namespace storm {
namespace {

/// The rows that a band shares with each neighbour, since filters read across the border.
constexpr int bandOverlap = 4;

/// With one band and no multisampling, there is nothing to join or to resolve.
bool drawsSampleDirectly(const RenderSettings& settings) {
    return settings.bands() == 1 && settings.quality.multisamples == 1;
}

}  // namespace

RenderSettings HdrAccumulator::bandOf(const RenderSettings& settings, int step) {
    if (settings.bands() == 1) return settings;
    Crop crop = settings.inPicture();
    crop.origin.y += step % settings.bands() * settings.bandRows - bandOverlap;
    RenderSettings band = settings;
    band.size.y = settings.bandRows + 2 * bandOverlap;
    band.crop = crop;
    return band;
}

void HdrAccumulator::beginStep(const RenderSettings& settings, int step, glm::vec3 clearColor) {
    gl::RenderTarget& target = drawsSampleDirectly(settings) ? sampleTarget(settings) : band_;
    target.beginWithDepth(bandOf(settings, step).size, {clearColor, 1}, settings.quality.multisamples);
}

void HdrAccumulator::endStep(DrawSubmitter& submitter, const RenderSettings& settings, int step) {
    const int band = step % settings.bands();
    if (!drawsSampleDirectly(settings)) copyBandToSample(settings, band);
    const bool isLastBand = band + 1 == settings.bands();
    if (isLastBand && settings.samples() > 1) addSampleToMean(submitter, step / settings.bands());
}

void HdrAccumulator::setImage(glm::ivec2 size, std::span<const std::uint16_t> halfFloats) {
    image_.writePixels(size, GL_HALF_FLOAT, halfFloats.data());
}

gl::RenderTarget& HdrAccumulator::sampleTarget(const RenderSettings& settings) {
    return settings.samples() > 1 ? sample_ : image_;
}

void HdrAccumulator::copyBandToSample(const RenderSettings& settings, int band) {
    gl::RenderTarget& sample = sampleTarget(settings);
    const int firstRow = band * settings.bandRows;
    if (settings.bands() == 1) {
        sample.copyFrom(band_);
    } else if (settings.quality.multisamples == 1) {
        sample.copyRowsFrom(band_, settings.size, firstRow, bandOverlap);
    } else {
        // OpenGL ES cannot resolve and move pixels in one copy.
        resolvedBand_.copyFrom(band_);
        sample.copyRowsFrom(resolvedBand_, settings.size, firstRow, bandOverlap);
    }
}

void HdrAccumulator::addSampleToMean(DrawSubmitter& submitter, int sampleIndex) {
    const auto current = static_cast<std::size_t>(sampleIndex % 2);
    gl::RenderTarget& mean = means_[current];
    const gl::RenderTarget& previousMean = sampleIndex == 0 ? sample_ : means_[1 - current];
    mean.begin(sample_.size());
    gl::ActiveProgram program = averageProgram_.use();
    program.setTexture("previousMean", gl::withSampler(previousMean.texture(), nearest_));
    program.setTexture("newSample", gl::withSampler(sample_.texture(), nearest_));
    program.set("weight", 1.0 / (sampleIndex + 1));
    submitter.drawFullscreenTriangle();
    image_.copyFrom(mean);
}

}  // namespace storm
