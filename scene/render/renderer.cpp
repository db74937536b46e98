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
    void drawSurroundings(const Take& take) {
        clouds.update(take);
        sky.drawMap(take);
        painter.endPass(Pass::Sky);
        solids.ship().trim(trimOf(take.preset));
        solids.drawShadow(take);
        solids.drawReflection(take, strokes);
        painter.endPass(Pass::Shadow);
    }

    void drawScene(const Take& take) {
        sky.drawClouds(take);
        painter.endPass(Pass::Clouds);
        glFlush();

        // What a pinhole between two planks shows: the dark of the hold, behind the fog.
        buffer.beginStep(take.target,
                         take.scene.fogColor * (1 - std::exp(-length(take.scene.eye) * take.scene.fogDensity)));
        // Near to far, so that hidden pixels are seldom shaded.
        solids.draw(take);
        painter.endPass(Pass::Solids);
        glFlush();
        sea.draw(take);
        painter.endPass(Pass::Sea);
        // The CPU's longest job, while the driver is at its own.
        spray.gather(take);
        painter.endPass(Pass::Spray);
        sky.draw(take);
        painter.endPass(Pass::Clouds);

        gl::beginDrawing(gl::Drawing::Blended);
        // Most spray is beyond the rigging, and would wash it out.
        spray.draw(take);
        painter.endPass(Pass::Spray);
        strokes.draw(take, solids.ship());
        painter.endPass(Pass::Lines);
        rain.draw(take);
        painter.endPass(Pass::Rain);

        // The hull must not cut the one, nor the waves hide the other.
        gl::beginDrawing(gl::Drawing::Overlaid);
        solids.drawHalo(take);
        strokes.drawReticle(take);
        painter.endPass(Pass::Lines);
    }

    Painter painter;
    gl::Buffer sceneBlock;
    LightBuffer buffer;
    BloomPass bloom;
    DevelopPass develop;
    RainPass rain;
    StrokePass strokes;
    SkyPass sky;
    SolidPass solids;
    SprayPass spray;
    CloudVolume clouds;
    SeaPass sea;
};

Renderer::Renderer() : passes_(std::make_unique<Passes>(makeAssets())) {}

Renderer::~Renderer() = default;

void Renderer::draw(const Frame& frame, const Target& target, unsigned framebuffer) {
    if (frame.outgoing != nullptr) draw(*frame.outgoing, target, framebuffer);
    for (int step = 0; step < target.steps(); ++step) expose(frame, target, step);
    spreadGlow(frame.preset->grade);
    develop(frame.preset->grade, target, framebuffer, frame.dissolve);
}

void Renderer::expose(const Frame& frame, const Target& target, int step) {
    const int sample = step / target.bands();
    const int side = target.supersampling;
    const bool isFilm = target.detail.filmSamples > 1;
    const glm::dvec2 onGrid = (glm::dvec2(sample % side, sample / side) + 0.5) / static_cast<double>(side) - 0.5;
    SamplePoint point = isFilm ? samplePoint(sample) : SamplePoint{onGrid};
    if (target.face) point.onLens = {};

    Frame seen = sampled(frame, point, target.fps);
    if (target.face) seen.view = faceOf(seen.view, *target.face);
    const Target band = LightBuffer::bandOf(target, step);
    const SceneBlock scene = describeScene(seen, band, point.inPixel);
    const Take take = {passes_->painter, seen, scene, band, passes_->clouds};
    share(scene, passes_->sceneBlock);
    if (step % target.bands() == 0) passes_->drawSurroundings(take);
    passes_->drawScene(take);
    passes_->buffer.endStep(passes_->painter, target, step);
}

void Renderer::readLight(std::span<std::uint16_t> halves) {
    passes_->buffer.light().read(GL_HALF_FLOAT, halves.data());
}

void Renderer::setLight(glm::ivec2 size, std::span<const std::uint16_t> halves) { passes_->buffer.load(size, halves); }

void Renderer::spreadGlow(const Grade& grade, bool wrapsRound) {
    passes_->bloom.draw(passes_->painter, passes_->buffer.light(), grade, wrapsRound);
    passes_->painter.endPass(Pass::Bloom);
}

void Renderer::develop(const Grade& grade, const Target& target, unsigned framebuffer, double opacity) {
    passes_->develop.draw(passes_->painter, {passes_->buffer.light(), passes_->bloom, grade}, target, framebuffer,
                          opacity);
    passes_->painter.endPass(Pass::Post);
}

Histogram Renderer::histogram(const Grade& grade) {
    return passes_->develop.histogram(passes_->painter, {passes_->buffer.light(), passes_->bloom, grade});
}

void Renderer::beginCounting(bool timesPasses) { passes_->painter.beginCounting(timesPasses); }

DrawCosts Renderer::endCounting() { return passes_->painter.endCounting(); }

}  // namespace storm
