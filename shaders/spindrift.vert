// Spray that the wind tears from the highest crests. Each sprite is born at a random spot, again and again, and
// shows only if a crest was there at the time.
#include "lib/sprite.glsl"

uniform uint seed;
// The present slot of time and the one before it; how far through it we are; and its length.
uniform uvec2 slots;
uniform vec2 slotTime;
uniform vec2 foamLevels;
uniform float amount;
uniform float waveScale;

void main() {
    vec4 own = random4(uint(quadIndex()), seed);
    float progress = fract(slotTime.x - own.x);
    vec4 random = random4(uint(quadIndex()) + seed, slotTime.x >= own.x ? slots.x : slots.y);
    float age = progress * slotTime.y;

    float range = 12.0 + 170.0 * random.x * (0.35 + 0.65 * random.x);
    vec2 birthplace = range * vec2(cos(2.0 * PI * random.y), sin(2.0 * PI * random.y));
    float crest = heightAt(birthplace, age);
    float torn = saturate((crest - mix(foamLevels.y, foamLevels.x, 0.75 * amount)) / (0.4 * waveScale));

    vec3 velocity = vec3(downwind() * scene.windSpeed * (0.2 + 0.2 * random.z), sqrt(waveScale) * (0.5 + 0.9 * random.w)).xzy;
    vec3 centre = vec3(birthplace, crest).xzy + velocity * age - vec3(0.0, 0.7 * age * age, 0.0);
    float radius = sqrt(waveScale) * (0.55 + 1.1 * progress) * (0.7 + range / 110.0);
    float fade = torn * amount * smoothstep(0.0, 0.15, progress) * (1.0 - progress);
    emitSprite(centre, radius, velocity * 0.3, 40.0 * own.y, vec2(0.55, 0.7) * fade);
}
