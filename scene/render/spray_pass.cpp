#include "scene/render/spray_pass.h"

#include "scene/render/uniforms.h"

namespace storm {

void SprayPass::draw(Painter& painter, const Frame& frame) {
    drawSpindrift(painter, frame);
    drawSplashes(painter, frame);
    drawRain(painter, frame);
}

void SprayPass::drawSpindrift(Painter& painter, const Frame& frame) {
    constexpr std::size_t sprites = 2400;
    constexpr double life = 1.9;
    const Preset& preset = *frame.preset;
    if (preset.foam.spray == 0) return;

    const Slot slot = frame.clock.slot(life);
    spindrift_.use();
    spindrift_.set("sprayTexture", sprite_);
    spindrift_.set("seed", preset.seed);
    spindrift_.set("slots", glm::uvec2(slot.index, frame.clock.slot(life, -1).index));
    spindrift_.set("slotTime", glm::vec2((frame.clock.time - slot.start) / slot.length, slot.length));
    spindrift_.set("foamLevels", glm::vec2(preset.foam.start, preset.foam.full));
    spindrift_.set("amount", preset.foam.spray);
    spindrift_.set("waveScale", waveScale(preset));
    painter.drawQuads(sprites);
}

void SprayPass::drawSplashes(Painter& painter, const Frame& frame) {
    constexpr std::size_t spritesPerSplash = 28;
    constexpr double airborne = 1.75;
    FixedList<glm::vec4, Splashes::capacity> origins;
    FixedList<glm::vec4, Splashes::capacity> states;
    for (const Splash& splash : frame.splashes) {
        const double age = frame.clock.time - splash.startedAt;
        if (age > airborne) continue;
        origins.push({splash.position, splash.size});
        states.push({splash.push.x, splash.push.z, age, splash.shape % 65536});
    }
    splashes_.use();
    splashes_.set("sprayTexture", sprite_);
    splashes_.set("origins", origins);
    splashes_.set("states", states);
    painter.drawQuads(origins.size() * spritesPerSplash);
}

void SprayPass::drawRain(Painter& painter, const Frame& frame) {
    // Small boxes hold the near drops, and large ones the far. Each has a speed of its own.
    constexpr std::array<float, 6> boxSizes = {9, 14, 20, 28, 38, 52};
    constexpr std::array<double, 6> paces = {0.94, 1.08, 0.88, 1.12, 1.0, 1.04};
    constexpr double windShare = 0.5;
    const Preset& preset = *frame.preset;
    std::array<glm::vec2, 6> travelled = {};
    for (std::size_t i = 0; i < travelled.size(); ++i) {
        const double perMetre = paces[i] / boxSizes[i];
        travelled[i] = {
            frame.clock.turns(windShare * preset.wind.speed * perMetre, windShare * preset.wind.offset * perMetre),
            frame.clock.turns(preset.rain.speed * perMetre, preset.rain.offset * perMetre)};
    }
    rain_.use();
    rain_.set("seed", preset.seed);
    rain_.set("travelled", travelled);
    rain_.set("boxSizes", boxSizes);
    rain_.set("velocity", glm::vec2(windShare * preset.wind.speed, preset.rain.speed));
    rain_.set("gustAngle", frame.clock.angle(1.9));
    painter.drawQuads(static_cast<std::size_t>(preset.rain.count));
}

}  // namespace storm
