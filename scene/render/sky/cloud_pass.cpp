#include "scene/render/sky/cloud_pass.h"

#include <algorithm>
#include <glm/glm.hpp>

#include "scene/render/sky/horizon_scissor.h"
#include "scene/render/uniforms.h"
#include "scene/sim/phases.h"

namespace storm {

const gl::Texture& CloudPass::drawSkyMap(const PassContext& context, const CloudTextures& clouds) {
    skyMap_.begin(glm::ivec2(context.quality.skyMapSize * reflectionSharpness(context.scene)));
    useProgram(context, clouds, "SKY_MAP");
    context.submitter.drawFullscreenTriangle();
    if (context.quality.usesTrilinearFiltering) skyMap_.generateMipmaps();
    return skyMap_.texture();
}

CloudImage CloudPass::drawView(const PassContext& context, const CloudTextures& clouds) {
    const Crop crop = context.settings.inPicture();
    const double maxScale = static_cast<double>(context.quality.maxCloudRows) / crop.pictureSize.y;
    const double scale = std::min<double>(context.quality.cloudScale, maxScale);

    // All bands and tiles of a picture share one grid of texels, so that they join without seams.
    const glm::dvec2 origin = crop.origin;
    const glm::dvec2 size = context.settings.size;
    const glm::dvec2 firstTexel = floor(origin * scale);
    view_.begin(ceil((origin + size) * scale) - firstTexel);
    const glm::vec4 rect = {(firstTexel / scale - origin) / size, glm::dvec2(view_.size()) / scale / size};

    const gl::ActiveProgram program = useProgram(context, clouds, {});
    program.set("sceneRect", rect);
    program.set("firstTexel", glm::vec2(firstTexel));
    // The image is filtered when it is enlarged, which reads a few rows below the horizon.
    constexpr int filterMargin = 3;
    drawAboveHorizon(context, view_.size(), filterMargin);
    return {.texture = gl::withSampler(view_.texture(), linear_), .viewportRect = rect};
}

gl::ActiveProgram CloudPass::useProgram(const PassContext& context, const CloudTextures& clouds,
                                        std::string_view projectionMacro) {
    const QualitySettings& quality = context.quality;
    gl::ActiveProgram program =
        program_.use(projectionMacro, gl::macroIf(quality.readsBillowsAtEachStep, "BILLOWS_AT_EACH_STEP"));
    bindCloudVolume(program, clouds);
    program.setTexture("billows", clouds.billows);
    program.set("targetRect", glm::vec4(0, 0, 1, 1));
    program.set("billowDrift", context.frame.phases.billows);
    program.set("billowTile", billowTile);
    program.set("cloudSteps", quality.cloudSteps);
    program.set("airSteps", quality.airSteps);
    program.set("jittersAirSteps", quality.jittersAirSteps);
    program.set("strike", toWind(context.scene, context.frame.flash.foot));
    program.set("keepsNaN", context.settings.keepsNaN);
    program.set("sunDisc", context.preset.sun.moon ? 0.0 : 1.0);
    return program;
}

}  // namespace storm
