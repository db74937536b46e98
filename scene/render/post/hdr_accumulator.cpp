#include "scene/render/post/hdr_accumulator.h"

#include <algorithm>
#include <cstddef>

namespace storm {
namespace {

/// The rows that a band shares with each neighbour, since filters read across the border.
constexpr int bandOverlap = 4;

bool isWholePicture(const RenderSettings& settings, const Slice& slice) {
    return slice.firstRow == 0 && slice.rows >= settings.size.y;
}

/// With one band and no multisampling, there is nothing to join or to resolve.
bool drawsSampleDirectly(const RenderSettings& settings, const Slice& slice) {
    return isWholePicture(settings, slice) && settings.quality.multisamples == 1;
}

}  // namespace

RenderSettings HdrAccumulator::bandOf(const RenderSettings& settings, const Slice& slice) {
    if (isWholePicture(settings, slice)) return settings;
    Crop crop = settings.inPicture();
    crop.origin.y += slice.firstRow - bandOverlap;
    RenderSettings band = settings;
    band.size.y = std::min(slice.rows, settings.size.y - slice.firstRow) + 2 * bandOverlap;
    band.crop = crop;
    return band;
}

void HdrAccumulator::beginSlice(const RenderSettings& settings, const Slice& slice, glm::vec3 clearColor) {
    gl::RenderTarget& target = drawsSampleDirectly(settings, slice) ? sampleTarget(settings) : band_;
    target.beginWithDepth(bandOf(settings, slice).size, {clearColor, 1}, settings.quality.multisamples);
}

void HdrAccumulator::endSlice(DrawSubmitter& submitter, const RenderSettings& settings, const Slice& slice) {
    if (!drawsSampleDirectly(settings, slice)) copyBandToSample(settings, slice);
    const bool isLastBand = slice.firstRow + slice.rows >= settings.size.y;
    if (isLastBand && settings.samples() > 1) addSampleToMean(submitter, slice.sample);
}

void HdrAccumulator::setImage(glm::ivec2 size, std::span<const std::uint16_t> halfFloats) {
    image_.writePixels(size, GL_HALF_FLOAT, halfFloats.data());
}

gl::RenderTarget& HdrAccumulator::sampleTarget(const RenderSettings& settings) {
    return settings.samples() > 1 ? sample_ : image_;
}

void HdrAccumulator::copyBandToSample(const RenderSettings& settings, const Slice& slice) {
    gl::RenderTarget& sample = sampleTarget(settings);
    if (isWholePicture(settings, slice)) {
        sample.copyFrom(band_);
    } else if (settings.quality.multisamples == 1) {
        sample.copyRowsFrom(band_, settings.size, slice.firstRow, bandOverlap);
    } else {
        // OpenGL ES cannot resolve and move pixels in one copy.
        resolvedBand_.copyFrom(band_);
        sample.copyRowsFrom(resolvedBand_, settings.size, slice.firstRow, bandOverlap);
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
