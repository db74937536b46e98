#include "scene/render/sky/backdrop_pass.h"

#include "scene/render/gl/gl.h"
#include "scene/render/sky/horizon_scissor.h"

namespace storm {

void BackdropPass::startPrograms() {
    for (const bool hasSun : {false, true}) {
        for (const bool fades : {false, true})
            program_.start({gl::macroIf(hasSun, "SUN"), gl::macroIf(fades, "FADES")});
    }
}

void BackdropPass::draw(const PassContext& context, const SkyTextures& sky) {
    const Preset& preset = context.preset;
    const bool isNight = preset.sun.moon || preset.sky.stars > 0;
    // The disc has faded to nothing within this many radians.
    constexpr float sunRadius = 0.15F;
    constexpr float sunDistance = 1e4F;
    const bool hasSun =
        !preset.sun.moon && context.frustum.intersects(context.scene.eye + sunDistance * context.scene.sunDirection,
                                                       glm::vec3(sunDistance * sunRadius));
    const bool isHdri = context.settings.hdriPixelAngle > 0;
    gl::ActiveProgram program = program_.use({gl::macroIf(hasSun, "SUN"), gl::macroIf(sky.fadingWeight > 0, "FADES"),
                                              gl::macroIf(isNight, "NIGHT"), gl::macroIf(isHdri, "HDRI"),
                                              gl::macroIf(preset.sky.scud > 0, "SCUD")});
    program.setTexture("clouds", gl::withSampler(*sky.view.image, linear_));
    program.setTexture("billows", sky.clouds.billows);
    program.set("toClouds", glm::mat4(sky.view.toImage));
    if (sky.fadingWeight > 0) {
        program.setTexture("fadingClouds", gl::withSampler(*sky.fading.image, linear_));
        program.set("toFadingClouds", glm::mat4(sky.fading.toImage));
        program.set("fadingWeight", sky.fadingWeight);
    }
    program.set("hdriPixelAngle", context.settings.hdriPixelAngle);
    program.set("scudAmount", preset.sky.scud);
    program.set("scudDrift", context.frame.phases.scud);
    program.set("scudTile", scudTile);
    program.set("stars", preset.sky.stars);
    program.set("moon", preset.sun.moon ? 1.0 : 0.0);
    gl::setRenderState(gl::RenderState::Backdrop);
    const glm::ivec2 size = context.settings.size;
    drawAboveHorizon(context.submitter, size, fractionBelowHorizon(context.scene), {0, size.x});
}

}  // namespace storm
