#include "scene/export/layers.h"

#include <glm/gtc/packing.hpp>

namespace storm {
namespace {

/// Where the masks are sampled. For film these are the picture's own points, so that the masks blur as it does.
std::vector<SamplePoint> maskPointsFor(const QualitySettings& quality) {
    // The rotated grid of 4× multisampling.
    if (quality.filmSamples == 1) return {{{-0.125, -0.375}}, {{0.375, -0.125}}, {{-0.375, 0.125}}, {{0.125, 0.375}}};
    std::vector<SamplePoint> points(static_cast<std::size_t>(quality.filmSamples));
    for (std::size_t i = 0; i < points.size(); ++i) points[i] = samplePoint(static_cast<int>(i));
    return points;
}

void renderTile(Layers& layers, Renderer& renderer, const Frame& frame, const RenderSettings& tile) {
    const std::vector<SurfaceSample> centres = renderer.findSurfaces(frame, tile, {});
    std::vector<glm::vec4> sums(centres.size());
    const std::vector<SamplePoint> points = maskPointsFor(tile.quality);
    for (const SamplePoint& point : points) {
        const std::vector<SurfaceSample> samples = renderer.findSurfaces(frame, tile, point);
        for (std::size_t i = 0; i < sums.size(); ++i) {
            sums[i][samples[i].kind] += 1 - samples[i].hidden;
            sums[i][SurfaceSample::Ship] += samples[i].hidden;
        }
    }
    const Crop crop = tile.inPicture();
    std::size_t source = 0;
    for (int y = crop.origin.y; y < crop.origin.y + tile.size.y; ++y) {
        const std::size_t row =
            static_cast<std::size_t>(crop.pictureSize.y - 1 - y) * static_cast<std::size_t>(crop.pictureSize.x);
        for (int x = crop.origin.x; x < crop.origin.x + tile.size.x; ++x, ++source) {
            layers.depths[row + static_cast<std::size_t>(x)] = centres[source].depth;
            layers.masks[row + static_cast<std::size_t>(x)] =
                packHalf(sums[source] / static_cast<float>(points.size()));
        }
    }
}

}  // namespace

Layers renderLayers(Renderer& renderer, const Frame& frame, const RenderSettings& picture) {
    constexpr int tileSide = 2048;
    const std::size_t pixels = static_cast<std::size_t>(picture.size.x) * static_cast<std::size_t>(picture.size.y);
    Layers layers = {frame.view, std::vector<float>(pixels), std::vector<glm::u16vec4>(pixels)};
    // The shapes stay those of the picture. Their colours are not wanted, so they get the cheapest shading.
    RenderSettings tile = picture;
    tile.quality.seaShading = SeaShading::Ripples;
    tile.quality.hasFineRipples = false;
    tile.quality.objectShading = ObjectShading::Vertex;
    for (int y = 0; y < picture.size.y; y += tileSide) {
        for (int x = 0; x < picture.size.x; x += tileSide) {
            tile.crop = {{x, y}, picture.size};
            tile.size = min(picture.size - glm::ivec2(x, y), tileSide);
            renderTile(layers, renderer, frame, tile);
        }
    }
    return layers;
}

}  // namespace storm
