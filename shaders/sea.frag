#define VARYING in
#include "lib/atmosphere.glsl"
#include "lib/hull.glsl"
#include "lib/sea_varyings.glsl"
#include "lib/sky_map.glsl"
#include "lib/surface.glsl"

uniform sampler2D waterTexture;
uniform sampler2D skyMap;
uniform sampler2D mirrorTexture;

// For each layer of the water texture: its scale in xy, and how far it has drifted in zw.
uniform vec4 layers[4];
uniform vec3 deepColor;
uniform vec3 glowColor;
uniform float ripples;
uniform float roughness;
uniform float waveScale;
uniform vec2 foamLevels;
// Opacity, trails and streaks.
uniform vec3 foamAmounts;
uniform float shipWay;

out vec3 color;

const vec3 FOAM_COLOR = vec3(0.87, 0.93, 0.95);
// Turns layers against each other, so that their tiles never line up.
const mat2 TURN = mat2(0.9, 0.436, -0.436, 0.9);

struct Detail {
    vec2 slope;
    // Foam shows where its cover exceeds this.
    float lace;
    float grain;
    float patches;
    float windrows;
};

Detail detailAt(vec2 point) {
    vec2 along = toWind(point);
    // Ripples bunch up on the face of a wave.
    vec2 carried = along + toWind(waveSlope) * (0.6 * waveScale);
    vec4 broad = texture(waterTexture, along * layers[0].xy + layers[0].zw);
    vec4 middle = texture(waterTexture, TURN * carried * layers[1].xy + layers[1].zw);
    vec4 fine = texture(waterTexture, carried * TURN * layers[2].xy + layers[2].zw + (middle.xy - 0.5) * 0.025);
    vec4 drawnOut = texture(waterTexture, carried * layers[3].xy + layers[3].zw + (broad.a - 0.5) * vec2(0.0, 0.05));

    float gust = 0.35 + 1.3 * broad.a;
    vec2 slope = (broad.xy - 0.5) * (0.42 * ripples * ripples + 4.5 * lostSlope)
               + ((middle.xy - 0.5) * TURN * 0.85 + TURN * (fine.xy - 0.5) * 0.7) * (ripples * gust);
    float lace = 0.5 * middle.b + 0.3 * fine.b + 0.2 * drawnOut.b;
    return Detail(fromWind(slope), lace, fine.b, 0.55 * broad.a + 0.45 * middle.a, drawnOut.a);
}

// How much of the ship the reflected ray meets, looked up on an upright plane through her.
vec4 mirroredShip(vec3 reflected) {
    vec2 facing = scene.eye.xz;
    float reach = -dot(position.xz, facing) / min(dot(reflected.xz, facing), -1e-3);
    vec4 clip = scene.mirrorProjection * vec4(position + reflected * reach, 1.0);
    return textureLod(mirrorTexture, clip.xy / max(clip.w, 1e-3) * 0.5 + 0.5, 0.0) * saturate(0.2 * reach + 1.6);
}

vec3 shadeWater(vec3 normal, vec3 toEye, float aeration) {
    float facing = dot(normal, toEye);
    vec3 reflected = 2.0 * facing * normal - toEye;
    // A ray sent downward meets the next wave, and sees mostly dark water.
    float escapes = saturate(1.0 + 5.0 * reflected.y * roughness);
    reflected.y = abs(reflected.y);
    vec3 sky = textureLod(skyMap, skyMapPlace(reflected), 0.0).rgb;
    vec4 ship = mirroredShip(reflected);
    sky = (sky * (1.0 - ship.a) + ship.rgb) * (0.4 + 0.6 * escapes);
    float grazing = 1.0 - saturate(facing);
    float fresnel = 0.025 + (0.975 - 0.7 * roughness) * square(square(grazing)) * mix(grazing, 1.0, roughness);

    vec3 sun = scene.sunLight * sunlight;
    vec3 daylight = scene.ambientAbove * 2.4 + sun * 0.35 + scene.flashLight * 0.06;
    // Light that entered the back of a crest leaves by the side that faces the eye.
    float thin = saturate(0.3 * position.y / waveScale + 1.1 * crest + 0.1);
    float through = thin * thin * saturate(0.2 + 2.2 * dot(normal.xz, toEye.xz));
    vec3 backlight = scene.ambientAbove + sun * (0.1 + 0.9 * lobe(-toEye, scene.sunDirection, 1.5)) + scene.flashLight * 0.12;
    vec3 body = deepColor * daylight * (0.55 + 0.9 * saturate(facing)) + glowColor * (backlight * through * 0.8 + daylight * aeration * 0.2);

    float alphaSquared = square(0.012 + 0.42 * roughness * roughness);
    vec3 toLantern = normalize(scene.lanternPosition - position);
    vec3 glints = sun * (1.0 - ship.a) * min(highlight(normal, toEye, scene.sunDirection, alphaSquared), 12.0)
                + scene.flashLight * 0.5 * min(highlight(normal, toEye, scene.flashDirection, alphaSquared * 2.0), 4.0)
                + lanternAt(position) * 6.0 * min(highlight(normal, toEye, toLantern, alphaSquared * 2.0), 4.0);
    return mix(body * (1.0 - gloom), sky, fresnel) + glints;
}

vec3 shadeFoam(vec3 normal) {
    vec3 light = scene.ambientAbove * (1.7 - 0.9 * gloom)
               + scene.sunLight * sunlight * saturate(0.25 + dot(normal, scene.sunDirection)) * 0.8
               + scene.flashLight * 0.45 * saturate(0.1 + dot(normal, scene.flashDirection)) + 0.5 * lanternAt(position);
    return FOAM_COLOR * light;
}

// Cuts the hull out of the sea, and returns the foam that she throws up along her waterline.
float meetHull() {
    vec3 aboard = (scene.worldToShip * vec4(position, 1.0)).xyz;
    float y = clamp(aboard.y, KEEL, hullRail(aboard.x));
    float beyondEnds = max(aboard.x - hullStem(y), hullStern(y) - aboard.x);
    float gap = max(abs(aboard.z) - hullHalfWidth(aboard.x, y), beyondEnds);
    if (gap < -0.1) discard;
    float bowWave = shipWay * smoothstep(2.0, 11.0, aboard.x);
    float reach = 0.25 + 1.1 * shipWay + 1.0 * ripples + 1.6 * bowWave;
    return square(saturate(1.0 - gap / reach)) * saturate(aboard.y - KEEL) * min(0.25 + shipWay + ripples, 1.05);
}

void main() {
    Detail detail = detailAt(position.xz);
    float stirred = churn;
#ifdef BESIDE_SHIP
    stirred = max(stirred, meetHull());
#endif

    // Equal levels give a hard edge, which smoothstep leaves undefined.
    float onCrest = saturate((position.y - foamLevels.x) / max(foamLevels.y - foamLevels.x, 1e-4));
    onCrest = onCrest * onCrest * (3.0 - 2.0 * onCrest) * streak;
    float broken = saturate(3.4 * detail.patches - 1.15 + 1.2 * crest);
    float windrow = smoothstep(0.5, 0.78, detail.windrows + 0.1 * trail) * foamAmounts.z;
    float cover = max(onCrest * (0.25 + 0.85 * broken), trail * foamAmounts.y * (0.3 + 0.55 * broken)) + 0.42 * windrow;
    cover = max(cover * foamAmounts.x, stirred * (0.55 + 0.7 * detail.patches));

    // Cover moves a threshold across the lace, so thin foam is a net and not a pale wash.
    float excess = cover - detail.lace;
    float foam = (0.3 * smoothstep(-0.2, 0.02, excess) + 0.7 * smoothstep(-0.04, 0.36, excess)) * saturate(7.0 * cover);
    foam *= 1.0 - 0.4 * detail.grain * (1.0 - foam * foam);

    vec3 toEye = normalize(scene.eye - position);
    vec2 slope = waveSlope + detail.slope * (1.0 - 0.5 * foam);
    // Far off, only the facets that lean toward the eye can be seen.
    vec2 lean = toEye.xz * (0.3 * roughness * square(square(1.0 - saturate(toEye.y))));
    vec3 normal = normalize(vec3(lean.x - slope.x, 1.0, lean.y - slope.y));

    color = mix(shadeWater(normal, toEye, cover), shadeFoam(normal), foam);
    color = mix(color, fog.rgb, fog.a);
}
