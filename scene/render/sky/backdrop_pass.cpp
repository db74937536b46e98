#include "scene/render/sky/backdrop_pass.h"

#include "scene/render/gl/gl.h"
#include "scene/render/sky/horizon_scissor.h"

namespace storm {

void BackdropPass::draw(const PassContext& context, const CloudImage& image, const CloudTextures& clouds) {
    const Preset& preset = context.preset;
    const bool isNight = preset.sun.moon || preset.sky.stars > 0;
    const bool isHdri = context.settings.hdriPixelAngle > 0;
    gl::ActiveProgram program = program_.use(gl::macroIf(isNight, "NIGHT"), gl::macroIf(isHdri, "HDRI"));
    program.setTexture("clouds", image.texture);
    program.setTexture("billows", clouds.billows);
    program.set("sceneRect", image.viewportRect);
    program.set("targetRect", image.viewportRect);
    program.set("hdriPixelAngle", context.settings.hdriPixelAngle);
    program.set("stars", preset.sky.stars);
    program.set("moon", preset.sun.moon ? 1.0 : 0.0);
    gl::setRenderState(gl::RenderState::Opaque);
    drawAboveHorizon(context, context.settings.size, 0);
}

}  // namespace storm
