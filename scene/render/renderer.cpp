#include "scene/render/renderer.h"

#include "scene/render/effects/rain_pass.h"
#include "scene/render/effects/spray_pass.h"
#include "scene/render/effects/stroke_pass.h"
#include "scene/render/objects/object_pass.h"
#include "scene/render/post/bloom_pass.h"
#include "scene/render/post/hdr_accumulator.h"
#include "scene/render/post/post_pass.h"
#include "scene/render/sea/sea_pass.h"
#include "scene/render/sky/sky_pass.h"
#include "scene/sim/sampling.h"

namespace storm {

struct Renderer::Passes {
    explicit Passes(const Assets& assets)
        : solids(assets),
          spray(assets.spray.get()),
          clouds(assets.billows.get()),
          sea(assets.water.get(), sky, solids) {}

    /// The pictures that the scene reads, which the bands of a sample share.
    void drawSurroundings(const PassContext& context) {
        clouds.update(context);
        sky.drawMap(context);
        stats.endPass(Pass::Sky);
        solids.ship().trim(sailTrimOf(context.preset));
        solids.drawShadow(context);
        solids.drawReflection(context, strokes);
        stats.endPass(Pass::Shadow);
    }

    void drawScene(const PassContext& context) {
        sky.drawClouds(context);
        stats.endPass(Pass::Clouds);
        glFlush();

        // What a pinhole between two planks shows: the dark of the hold, behind the fog.
        buffer.beginStep(context.target, context.scene.fogColor *
                                             (1 - std::exp(-length(context.scene.eye) * context.scene.fogDensity)));
        // Near to far, so that hidden pixels are seldom shaded.
        solids.draw(context);
        stats.endPass(Pass::Solids);
        glFlush();
        sea.draw(context);
        stats.endPass(Pass::Sea);
        // The CPU's longest job, while the driver is at its own.
        spray.gather(context);
        stats.endPass(Pass::Spray);
        sky.draw(context);
        stats.endPass(Pass::Clouds);

        gl::beginDrawing(gl::Drawing::Blended);
        // Most spray is beyond the rigging, and would wash it out.
        spray.draw(context);
        stats.endPass(Pass::Spray);
        strokes.draw(context, solids.ship());
        stats.endPass(Pass::Lines);
        rain.draw(context);
        stats.endPass(Pass::Rain);

        // The hull must not cut the one, nor the waves hide the other.
        gl::beginDrawing(gl::Drawing::Overlaid);
        solids.drawHalo(context);
        strokes.drawReticle(context);
        stats.endPass(Pass::Lines);
    }

    DrawStats stats;
    gl::Buffer sceneBlock;
    HdrAccumulator buffer;
    BloomPass bloom;
    PostPass postProcess;
    RainPass rain;
    StrokePass strokes;
    SkyPass sky;
    ObjectPass solids;
    SprayPass spray;
    CloudVolume clouds;
    SeaPass sea;
};

Renderer::Renderer() : passes_(std::make_unique<Passes>(makeAssets())) {}

Renderer::~Renderer() = default;

void Renderer::draw(const Frame& frame, const RenderSettings& target, unsigned framebuffer) {
    if (frame.outgoing != nullptr) draw(*frame.outgoing, target, framebuffer);
    for (int step = 0; step < target.steps(); ++step) renderSample(frame, target, step);
    renderBloom(frame.preset->grade);
    postProcess(frame.preset->grade, target, framebuffer, frame.dissolve);
}

void Renderer::renderSample(const Frame& frame, const RenderSettings& target, int step) {
    const int sample = step / target.bands();
    const int side = target.supersampling;
    const bool isFilm = target.quality.filmSamples > 1;
    const glm::dvec2 onGrid = (glm::dvec2(sample % side, sample / side) + 0.5) / static_cast<double>(side) - 0.5;
    SamplePoint point = isFilm ? samplePoint(sample) : SamplePoint{onGrid};
    if (target.face) point.onLens = {};

    Frame seen = sampled(frame, point, target.fps);
    if (target.face) seen.view = faceOf(seen.view, *target.face);
    const RenderSettings band = HdrAccumulator::bandOf(target, step);
    const SceneBlock scene = describeScene(seen, band, point.inPixel);
    const PassContext context = {passes_->stats, seen, scene, band, passes_->clouds};
    uploadSceneBlock(scene, passes_->sceneBlock);
    if (step % target.bands() == 0) passes_->drawSurroundings(context);
    passes_->drawScene(context);
    passes_->buffer.endStep(passes_->stats, target, step);
}

void Renderer::readHdr(std::span<std::uint16_t> halves) { passes_->buffer.light().read(GL_HALF_FLOAT, halves.data()); }

void Renderer::setHdr(glm::ivec2 size, std::span<const std::uint16_t> halves) { passes_->buffer.load(size, halves); }

void Renderer::renderBloom(const Grade& grade, bool wrapsRound) {
    passes_->bloom.draw(passes_->stats, passes_->buffer.light(), grade, wrapsRound);
    passes_->stats.endPass(Pass::Bloom);
}

void Renderer::postProcess(const Grade& grade, const RenderSettings& target, unsigned framebuffer, double opacity) {
    passes_->postProcess.draw(passes_->stats, {passes_->buffer.light(), passes_->bloom, grade}, target, framebuffer,
                              opacity);
    passes_->stats.endPass(Pass::Post);
}

Histogram Renderer::histogram(const Grade& grade) {
    return passes_->postProcess.histogram(passes_->stats, {passes_->buffer.light(), passes_->bloom, grade});
}

void Renderer::beginCounting(bool timesPasses) { passes_->stats.beginCounting(timesPasses); }

DrawCosts Renderer::endCounting() { return passes_->stats.endCounting(); }

}  // namespace storm
