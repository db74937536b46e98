#include "lib/sprite.glsl"

const int SPRITES = 28;

// Where each splash began, and its size; then its push, its age, and a key for its shape.
uniform vec4 origins[48];
uniform vec4 states[48];

void main() {
    vec4 origin = origins[quadIndex() / SPRITES];
    vec4 state = states[quadIndex() / SPRITES];
    int sprite = quadIndex() % SPRITES;
    vec4 random = random4(uint(sprite), uint(state.w));
    float size = origin.w;
    bool isMist = sprite < SPRITES / 4;

    float age = max(state.z - 0.15 * random.w, 0.0);
    float launch = sqrt(GRAVITY * size) * (0.45 + 1.05 * random.x * random.x);
    float life = isMist ? 1.6 : min(2.0 * launch / GRAVITY + 0.2, 1.6);
    float progress = saturate(age / life);

    vec2 outward = vec2(cos(2.0 * PI * random.y), sin(2.0 * PI * random.y)) * (0.15 + 0.85 * random.z);
    vec2 level = outward * size * 0.55 + state.xy + downwind() * scene.windSpeed * age * (isMist ? 0.12 : 0.05);
    float fall = (isMist ? 0.55 : 1.0) * GRAVITY * age;
    float rise = launch * (isMist ? 0.65 : 1.0);
    vec3 centre = origin.xyz + vec3(outward * size * 0.14 + level * age, (rise - 0.5 * fall) * age).xzy;

    float fade = smoothstep(0.0, 0.06, progress) * (1.0 - progress);
    float radius = size * (isMist ? 0.25 + 0.5 * sqrt(progress) : 0.13 + 0.26 * sqrt(progress));
    vec2 opacities = isMist ? vec2(0.2, 0.6) * fade : vec2(fade * (2.0 - fade), 1.3 * fade * fade * fade);
    emitSprite(centre, radius, vec3(level, rise - fall).xzy * 0.05, 40.0 * random.w, opacities);
}
