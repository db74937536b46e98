#include "scene/render/sea/sea_pass.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <glm/glm.hpp>

#include "scene/assets/ship/ship_model.h"
#include "scene/base/constants.h"
#include "scene/render/uniforms.h"
#include "scene/sim/phases.h"

namespace storm {
namespace {

gl::Macros seaMacros(const QualitySettings& quality, std::string_view part, bool hasModelHull = false) {
    return {gl::macroIf(quality.seaShading != SeaShading::Ripples, "PER_PIXEL_WAVES"),
            gl::macroIf(quality.seaShading == SeaShading::WavesAndLight, "PER_PIXEL_LIGHT"),
            gl::macroIf(quality.hasFineRipples, "FINE_RIPPLES"), part, gl::macroIf(hasModelHull, "MODEL_HULL")};
}

/// Most of the time it does not, and the skirt's vertices are expensive.
bool maySeaReachRail(const Frame& frame) {
    // Far more than the water rises between two of the points.
    constexpr double margin = 1;
    constexpr std::size_t count = 32;
    const Hull& hull = frame.vessel->hull;
    std::array<glm::dvec2, count> points = {};
    std::array<double, count> railHeights = {};
    for (std::size_t i = 0; i < count; ++i) {
        const float x = hull.halfLength() * (2 * static_cast<float>(i) / (count - 1) - 1);
        const float side = i % 2 == 0 ? 1 : -1;
        const glm::dvec3 onRail = frame.ship.toWorld({x, hull.rail(x), side * hull.halfWidth(x, hull.rail(x))});
        points[i] = {onRail.x, onRail.z};
        railHeights[i] = onRail.y;
    }
    const std::array<double, count> heights = frame.sea.heights(points);
    return !std::ranges::equal(heights, railHeights, [](double sea, double rail) { return sea + margin < rail; });
}

void setFoamUniforms(const gl::ActiveProgram& program, const Frame& frame, const FoamDecals& decals) {
    const Preset& preset = *frame.preset;
    program.set("foamStart", preset.foam.start);
    program.set("foamFull", preset.foam.full);
    program.set("foamAmount", preset.foam.opacity);
    program.set("foamTrails", preset.foam.trails);
    program.set("foamBreakers", preset.foam.breakers);
    program.set("breakingPhases", frame.phases.breaking);
    program.set("foamStreaks", preset.foam.streaks);
    program.set("foamBandPhases", frame.phases.foamStreaks);
    program.set("decalEnds", decals.strokes);
    program.set("decalStyles", decals.styles);
}

void setRippleUniforms(const gl::ActiveProgram& program, const Phases& phases) {
    // The 2x2 matrix from the world to each layer's uv, column by column.
    std::array<glm::vec4, rippleLayers.size()> mappings = {};
    for (std::size_t i = 0; i < mappings.size(); ++i)
        mappings[i] = {rippleLayers[i].mapping()[0], rippleLayers[i].mapping()[1]};
    program.set("layerMappings", mappings);
    program.set("layerDrifts", phases.ripples);
    program.set("ripplePhasors", phases.ripplePhasors);
    program.set("rainRingPhase", phases.rainRings);
}

}  // namespace

SeaPass::SeaPass(std::span<const MipChain> rippleMaps) : rippleMaps_(rippleMaps), skirt_(buildRailOutline()) {
    // One fixed mipmap is much cheaper in software than one for each pixel.
    for (const GLenum limit : std::array<GLenum, 2>{GL_TEXTURE_MIN_LOD, GL_TEXTURE_MAX_LOD}) blurred_.set(limit, 1);
}

void SeaPass::startPrograms(const QualitySettings& quality) {
    skirtProgram_.start(seaMacros(quality, "SKIRT"));
    for (const std::string_view part : {"WITH_SHIP", ""}) patchProgram_.start(seaMacros(quality, part));
}

void SeaPass::draw(const PassContext& context, const Inputs& inputs) {
    const FoamDecals decals(context.frame, context.frustum);
    mesh_.update(context.frame, context.scene, context.quality, decals.bounds);

    gl::setRenderState(gl::RenderState::Opaque);
    drawSkirt(context, inputs, decals);
    drawPatches(context, inputs, decals, /*isNearShip=*/true);

    drawPatches(context, inputs, decals, /*isNearShip=*/false);
}

const HullBuffers* SeaPass::hullOf(const Frame& frame) {
    const std::shared_ptr<const PlacedModel>& model = frame.vessel->model;
    return model ? &hulls_.get(model, [&](HullBuffers& buffers) { buffers.upload(model->hull); }) : nullptr;
}

void SeaPass::drawSkirt(const PassContext& context, const Inputs& inputs, const FoamDecals& decals) {
    const HullBuffers* hull = hullOf(context.frame);
    gl::ActiveProgram program =
        skirtProgram_.use(gl::keepingNaNIf(context.settings.keepsNaN, seaMacros(context.quality, "SKIRT")));
    setUniforms(program, context, inputs, decals);
    if (context.preset.ship.visible && maySeaReachRail(context.frame))
        (hull != nullptr ? hull->railOutline() : skirt_).draw(context.submitter);
}

void SeaPass::drawPatches(const PassContext& context, const Inputs& inputs, const FoamDecals& decals, bool isNearShip) {
    const HullBuffers* hull = isNearShip ? hullOf(context.frame) : nullptr;
    gl::ActiveProgram program = patchProgram_.use(gl::keepingNaNIf(
        context.settings.keepsNaN, seaMacros(context.quality, gl::macroIf(isNearShip, "WITH_SHIP"), hull != nullptr)));
    if (hull != nullptr) hull->bind(program);
    setUniforms(program, context, inputs, decals);
    for (const SeaPatches::Batch& batch : mesh_.batches()) {
        if (batch.isNearShip != isNearShip) continue;
        program.set("decalCount", batch.hasDecals ? static_cast<int>(decals.strokes.size()) : 0);
        mesh_.draw(context.submitter, batch);
        // A software driver can shade these patches while it transforms the vertices of the next.
        glFlush();
    }
}

void SeaPass::setUniforms(gl::ActiveProgram& program, const PassContext& context, const Inputs& inputs,
                          const FoamDecals& decals) const {
    program.setTexture("skyMap", gl::withSampler(inputs.skyMap, skySampler(context)));
    program.setTexture("shipReflection", gl::withSampler(inputs.shipReflection, reflectionSampler(context)));
    bindShadowMap(program, inputs.shadowMap);
    rippleMaps_.bind(program, "rippleMaps", context.quality);
    bindCloudVolume(program, inputs.clouds);
    mesh_.bind(program);

    program.set("deepColor", context.preset.water.color.linear());
    program.set("glowColor", context.preset.water.glow.linear());
    // A ship at rest has no wake, whatever this is.
    program.set("wakeWavenumber", gravity / std::pow(std::max(context.preset.ship.speed, 0.1), 2));
    setFoamUniforms(program, context.frame, decals);
    setRippleUniforms(program, context.frame.phases);
}

const gl::Sampler& SeaPass::skySampler(const PassContext& context) const {
    // Rough water would show single texels as speckles, and as blocks on the horizon.
    const bool isRough = reflectionSharpness(context.scene) == 1;
    return isRough && !context.quality.usesTrilinearFiltering ? blurred_ : reflectionSampler(context);
}

const gl::Sampler& SeaPass::reflectionSampler(const PassContext& context) const {
    if (context.quality.usesTrilinearFiltering) return trilinear_;
    // Rough water scatters neighbouring rays over many texels, so filtering between texels would hardly show.
    return reflectionSharpness(context.scene) > 1 ? linear_ : nearest_;
}

}  // namespace storm
