#include "scene/render/renderer.h"

#include <cmath>
#include <glm/glm.hpp>

#include "scene/assets/assets.h"
#include "scene/render/effects/halo_pass.h"
#include "scene/render/effects/rain_pass.h"
#include "scene/render/effects/spray_pass.h"
#include "scene/render/effects/stroke_pass.h"
#include "scene/render/gl/draw_submitter.h"
#include "scene/render/gl/gl.h"
#include "scene/render/gl/pass_timer.h"
#include "scene/render/objects/figure_source.h"
#include "scene/render/objects/object_pass.h"
#include "scene/render/objects/reflection_target.h"
#include "scene/render/objects/scene_object.h"
#include "scene/render/objects/shadow_pass.h"
#include "scene/render/objects/ship_source.h"
#include "scene/render/pass_context.h"
#include "scene/render/post/bloom_pass.h"
#include "scene/render/post/hdr_accumulator.h"
#include "scene/render/post/post_pass.h"
#include "scene/render/sea/sea_pass.h"
#include "scene/render/sky/backdrop_pass.h"
#include "scene/render/sky/cloud_pass.h"
#include "scene/render/sky/cloud_volume.h"
#include "scene/render/uniforms.h"
#include "scene/sim/sampling.h"

namespace storm {

/// The textures that are drawn before the scene, which then reads them. All bands of a sample share them.
struct SceneTextures {
    CloudTextures clouds;
    ShadowMap shadowMap;
    OcclusionVolume occlusion;
    const gl::Texture* skyMap = nullptr;
    const gl::Texture* shipReflection = nullptr;
};

namespace {

/// Film quality spreads its samples over the pixel, the shutter and the lens. Supersampling uses a grid in the pixel.
SamplePoint samplePointFor(const RenderSettings& settings, int sample) {
    const int side = settings.supersampling;
    const glm::dvec2 onGrid = (glm::dvec2(sample % side, sample / side) + 0.5) / static_cast<double>(side) - 0.5;
    SamplePoint point = settings.quality.filmSamples > 1 ? samplePoint(sample) : SamplePoint{onGrid};
    if (settings.face) point.onLens = {};
    return point;
}

/// The clear colour shows only through cracks between planks. It is the dark inside of the ship, seen through the fog.
glm::vec3 clearColorFor(const SceneBlock& scene) {
    return scene.fogColor * (1 - std::exp(-length(scene.eye) * scene.fogDensity));
}

}  // namespace

struct Renderer::Passes {
    explicit Passes(const Assets& assets)
        : objectPass(assets.materials.get()),
          ship(assets),
          sprayPass(assets.spray.get()),
          cloudVolume(assets.billows.get()),
          seaPass(assets.water.get()) {}

    /// Draws one band of one sample. `settings` describes the whole picture.
    void drawStep(const PassContext& context, const RenderSettings& settings, int step) {
        uploadSceneBlock(context.scene, sceneBuffer);
        collectObjects(context);
        if (step % settings.bands() == 0) drawSceneTextures(context);

        const CloudImage cloudImage = cloudPass.drawView(context, textures.clouds);
        timer.endPass(Pass::Clouds);
        // Each flush lets a software driver start on the pixels while the next pass is prepared.
        glFlush();

        hdr.beginStep(settings, step, clearColorFor(context.scene));
        drawOpaque(context, cloudImage);
        drawTransparent(context);
        hdr.endStep(submitter, settings, step);
    }

    void collectObjects(const PassContext& context) {
        objectList.objects.clear();
        objectList.rigging = nullptr;
        const ObjectMaterial material = shipMaterialOf(context.frame);
        ship.addObjects(objectList, context.frame, material);
        figures.addObjects(objectList, context.frame, material, context.frustum);
    }

    void drawSceneTextures(const PassContext& context) {
        textures.clouds = cloudVolume.update(context);
        textures.skyMap = &cloudPass.drawSkyMap(context, textures.clouds);
        timer.endPass(Pass::SkyMap);

        textures.shadowMap = shadowPass.draw(context, objectList.objects);
        if (context.quality.shadesEachPixel) textures.occlusion = ship.ambientOcclusion();
        textures.shipReflection = &drawReflection(context);
        timer.endPass(Pass::Shadow);
    }

    const gl::Texture& drawReflection(const PassContext& context) {
        const glm::mat4 viewProjection = reflection.begin(context);
        objectPass.drawReflected(context, objectInputs(), viewProjection);
        haloPass.drawReflected(context, viewProjection);
        if (isWaterGlassy(context.scene)) strokePass.drawRigging(context, objectList.rigging, viewProjection);
        return reflection.finish(context);
    }

    /// Draws from near to far, so that hidden pixels are seldom shaded.
    void drawOpaque(const PassContext& context, const CloudImage& cloudImage) {
        objectPass.draw(context, objectInputs());
        timer.endPass(Pass::Objects);
        glFlush();

        seaPass.draw(context, {.clouds = textures.clouds,
                               .shadowMap = textures.shadowMap,
                               .skyMap = *textures.skyMap,
                               .shipReflection = *textures.shipReflection});
        timer.endPass(Pass::Sea);

        // This is the CPU's longest job, so it runs while the driver is busy with the sea.
        sprayPass.prepare(context);
        timer.endPass(Pass::Spray);

        backdropPass.draw(context, cloudImage, textures.clouds);
        timer.endPass(Pass::Clouds);
    }

    void drawTransparent(const PassContext& context) {
        // Most spray is behind the rigging, so it is drawn first.
        sprayPass.draw(context);
        timer.endPass(Pass::Spray);

        strokePass.draw(context, textures.clouds, objectList.rigging);
        timer.endPass(Pass::Lines);

        rainPass.draw(context);
        timer.endPass(Pass::Rain);

        haloPass.draw(context);
        strokePass.drawOverlay(context, textures.clouds);
        timer.endPass(Pass::Lines);
    }

    [[nodiscard]] ObjectPass::Inputs objectInputs() const {
        return {.objects = objectList.objects,
                .clouds = textures.clouds,
                .shadowMap = textures.shadowMap,
                .occlusion = textures.occlusion};
    }

    [[nodiscard]] PostPass::Inputs postInputs(const Grade& grade) const {
        return {.hdr = hdr.image().texture(), .bloom = bloomPass.texture(), .grade = grade};
    }

    DrawSubmitter submitter;
    PassTimer timer;
    gl::Buffer sceneBuffer;
    ObjectList objectList;
    SceneTextures textures;

    FigureSource figures;
    ShadowPass shadowPass;
    ReflectionTarget reflection;
    CloudPass cloudPass;
    BackdropPass backdropPass;
    StrokePass strokePass;
    RainPass rainPass;
    HaloPass haloPass;
    HdrAccumulator hdr;
    BloomPass bloomPass;
    PostPass postPass;

    // These come last, since they wait for assets that other threads are making.
    ObjectPass objectPass;
    ShipSource ship;
    SprayPass sprayPass;
    CloudVolume cloudVolume;
    SeaPass seaPass;
};

Renderer::Renderer() : passes_(std::make_unique<Passes>(makeAssets())) {}

Renderer::~Renderer() = default;

void Renderer::draw(const Frame& frame, const RenderSettings& settings, unsigned framebuffer) {
    if (frame.outgoing != nullptr) draw(*frame.outgoing, settings, framebuffer);
    for (int step = 0; step < settings.steps(); ++step) renderStep(frame, settings, step);
    renderBloom(frame.preset->grade);
    postProcess(frame.preset->grade, settings, framebuffer, frame.dissolve);
}

void Renderer::renderStep(const Frame& frame, const RenderSettings& settings, int step) {
    const SamplePoint point = samplePointFor(settings, step / settings.bands());
    Frame sampledFrame = frameForSample(frame, point, settings.fps);
    if (settings.face) sampledFrame.view = cubeFaceOf(sampledFrame.view, *settings.face);

    const RenderSettings band = HdrAccumulator::bandOf(settings, step);
    const SceneBlock scene = describeScene(sampledFrame, band, point.inPixel);
    const PassContext context = {
        .submitter = passes_->submitter, .frame = sampledFrame, .scene = scene, .settings = band};
    passes_->drawStep(context, settings, step);
}

void Renderer::readHdr(std::span<std::uint16_t> halfFloats) {
    passes_->hdr.image().readPixels(GL_HALF_FLOAT, halfFloats.data());
}

void Renderer::setHdr(glm::ivec2 size, std::span<const std::uint16_t> halfFloats) {
    passes_->hdr.setImage(size, halfFloats);
}

void Renderer::renderBloom(const Grade& grade, bool wrapsAround) {
    passes_->bloomPass.draw(passes_->submitter, passes_->hdr.image(), grade, wrapsAround);
    passes_->timer.endPass(Pass::Bloom);
}

void Renderer::postProcess(const Grade& grade, const RenderSettings& settings, unsigned framebuffer, double opacity) {
    passes_->postPass.draw(passes_->submitter, passes_->postInputs(grade), settings, framebuffer, opacity);
    passes_->timer.endPass(Pass::Post);
}

Histogram Renderer::histogram(const Grade& grade) {
    return passes_->postPass.histogram(passes_->submitter, passes_->postInputs(grade));
}

void Renderer::beginCounting(bool timesPasses) {
    passes_->submitter.resetCounts();
    passes_->timer.start(timesPasses);
}

DrawCosts Renderer::endCounting() {
    const PassMilliseconds milliseconds = passes_->timer.finish();
    return {.drawCalls = passes_->submitter.drawCalls(),
            .triangles = passes_->submitter.triangles(),
            .passMilliseconds = milliseconds};
}

}  // namespace storm
