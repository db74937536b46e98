#include "lib/output.glsl"
#include "lib/sky_map.glsl"
#include "sea/micro_surface.glsl"

uniform sampler2D skyMap;
uniform sampler2D shipMirror;

in vec3 position;
#ifdef SHADES_EACH_PIXEL
in vec2 rest;
#else
in Surface surface;
in Foam foam;
#endif
out vec4 color;

// The shares of the water that foam would cover, if it lay evenly.
struct Cover {
    // What is breaking or being stirred now, and that together with what is left from before.
    float fresh;
    float all;
    float streak;
};

Cover coverOf(Foam foam, Grain grain) {
    // A crest breaks along a part of its length, and blotches stand in for the waves that are left out.
    float level = foam.level + foam.doubt * grain.gusts + 0.13 * grain.patches + 0.13 * grain.gusts;
    float whitecap = smoothstep(0.0, 1.0, level) * foam.onCrest * (1.06 + 0.1 * grain.patches + 0.14 * grain.gusts);
    float fresh = max(whitecap, foam.stirred * (0.98 + 0.13 * grain.patches + 0.1 * grain.gusts));
    // The wind combs old foam into rows. The strongest spreads it between them too, so they stand out no further.
    float streak = foam.streaks * (1.3 - 0.6 * foam.streaks) * grain.windrows;
    float old = foam.trail * (0.6 + 0.07 * grain.patches + 0.13 * grain.gusts) + foam.streaks * (0.1 + 0.05 * grain.gusts);
    return Cover(fresh, max(fresh, old + 0.9 * streak * (1.0 - 0.5 * old)), streak);
}

// Cover moves a threshold across the lace, so thin foam is a net and not a pale wash: a film, its veins, and then froth.
// Only fresh froth is thick enough to hide the water, which takes 1. Beyond that, it only gets brighter.
float whiteness(Cover cover, Grain grain) {
    float excess = cover.all - grain.lace;
    float film = saturate(2.2 * excess + 1.0), veins = saturate(grain.sharpness * excess), froth = square(saturate(1.55 * excess));
    float thickness = mix(0.3, 0.75, saturate(2.0 * cover.fresh - 0.9));
    // Bubbles break the veins up, and the last factor keeps the film off clear water.
    return ((0.07 + 0.1 * cover.fresh) * film * film + (0.14 + 0.2 * cover.streak) * veins * max(1.0 - 2.2 * grain.bubbles, 0.15) + thickness * froth) * saturate(6.0 * cover.all);
}

// The ship and her lantern where the reflected ray meets the upright plane through her.
vec4 mirroredShip(vec3 reflected) {
#ifdef WITH_SHIP
    float before = -dot(position.xz, scene.shipward.xz);
    vec3 met = position + reflected * (before / max(dot(reflected.xz, scene.shipward.xz), 0.05));
    vec2 place = vec2(met.z * scene.shipward.x - met.x * scene.shipward.z, met.y - scene.reflectionHeight) * scene.reflectionUvPerMetre + 0.5;
    // It fades out behind her, where there is nothing to mirror.
    return texture(shipMirror, place) * saturate(0.19 * before + 1.0);
#else
    return vec4(0.0);
#endif
}

// The share of the sky that a rough sea mirrors. Roughness adds to the steep view, and takes from the glancing one.
float meanFresnel(float facing, float roughness) {
    float grazing = 1.0 - facing;
    return 0.02 + 0.98 * square(square(grazing)) * mix(grazing, 1.0, saturate(40.0 * roughness)) / (1.0 + 20.0 * roughness);
}

// The light that leaves clear water, in its parts.
struct WaterLight {
    // From within the water, and mirrored by its surface.
    vec3 body;
    vec3 mirrored;
    vec3 glint;
};

// `aeration` is the share of bubbles in the water, which lighten it. Where a hull `churn`s them deep down, it turns turquoise.
WaterLight shadeWater(Surface surface, vec2 slope, float aeration, float churn) {
    vec3 normal = normalize(vec3(-slope, 1.0).xzy);
    vec3 reflected = reflect(-surface.toEye, normal);
    vec3 lifted = vec3(reflected.x, abs(reflected.y), reflected.z);
    vec3 sky = textureLod(skyMap, skyMapPlace(lifted), 16.0 * sqrt(surface.roughness)).rgb;
    // A ray sent downward meets the next wave, and sees mostly dark water.
    float escapes = saturate(1.0 + 12.0 * scene.roughness * min(reflected.y - 0.1 * scene.roughness, 0.0));
    // Rough water scatters her image too widely to show much of it.
    vec4 ship = mirroredShip(lifted) * ((1.0 - scene.roughness) * escapes);
    sky = (sky * (1.0 - ship.a) + ship.rgb) * mix(0.4, 1.0, escapes);

    float facing = saturate(dot(normal, surface.toEye));
    // Each ripple bends the light from within toward the eye, or away.
    float towardEye = saturate(0.2 + 1.8 * dot(normal.xz, surface.toEye.xz)) * max(1.0 + 2.2 * dot(surface.slope - slope, surface.toEye.xz), 0.0);
    // Faces that lean toward the light take more of it in, which is what shows the waves from above.
    float relief = max(0.55 + 0.75 * facing + 2.3 * dot(normal.xz, scene.sunDirection.xz), 0.25);
    vec3 body = surface.deepLight * (relief + 1.5 * aeration) + surface.glowLight * (towardEye + 0.3 * aeration) + surface.foamLight * (vec3(0.01, 0.05, 0.055) * square(churn));

    vec2 off = slope - surface.glintSlope;
    // Its eighth power is close to a Gaussian, and cheaper.
    float mirroring = 1.0 / (1.0 + dot(off, off) / (6.0 * surface.roughness));
    vec3 glint = surface.sunGlint * ((1.0 - ship.a) * square(square(square(mirroring))));
    float fresnel = meanFresnel(facing, surface.roughness);
    return WaterLight(body * (1.0 - fresnel), sky * fresnel, glint);
}

// Froth stands up from the water, so its heaps have a lit side and a shaded one.
vec3 shadeFoam(Surface surface, Grain grain, WaterLight water) {
    const float DEEPEST_SHADE = 0.35, HEAP_GAIN = 1.1;
    // A cool white, as under the sky. No channel is below 1.
    const vec3 SCATTERED_COLOR = vec3(1.0, 1.17, 1.27);
    float heap = 0.92 - 0.4 * grain.bubbles + 0.05 * grain.patches - 0.9 * dot(grain.slope, scene.sunDirection.xz);
    heap = max(heap, DEEPEST_SHADE);
    // The light that makes a crest glow reaches its foam too, even on a face that is turned from the sky. Bubbles
    // scatter more of it than water does, and all colours nearly alike, so foam is never the darker.
    float glow = max(max(water.body.r, water.body.g), water.body.b);
    float scattered = glow * (1.0 + HEAP_GAIN * square(heap - DEEPEST_SHADE));
    return max(surface.foamLight * heap, SCATTERED_COLOR * scattered + water.mirrored);
}

void main() {
#ifdef SHADES_EACH_PIXEL
    // Twice a pixel, so that a wave has faded well before it could shimmer.
    float footprint = 2.0 * sqrt(length(dFdx(rest)) * length(dFdy(rest)));
    Foam foam;
    Surface surface = surfaceAt(rest, waterFrom(rest, footprint), footprint, foam);
#endif
    Grain grain = grainOf(surface);
    Cover cover = coverOf(foam, grain);
    WaterLight water = shadeWater(surface, surface.slope + grain.slope, cover.all, min(foam.stirred, 1.0));
    float white = whiteness(cover, grain);
    // Not a mix, which beyond 1 would subtract the water's green and leave red.
    vec3 light = (water.body + water.mirrored + water.glint) * max(1.0 - white, 0.0)
               + shadeFoam(surface, grain, water) * white;
    // Alpha says where an edge may need smoothing, which is only on a crest that is seen at a glance.
    float glancing = saturate(1.5 - 25.0 * (surface.toEye.y - dot(surface.slope, surface.toEye.xz)));
    color = vec4(storable(mix(light, surface.fog.rgb, surface.fog.a)), glancing);
#ifdef WITH_SHIP
    // Last, since no mipmap can be chosen beside a discarded pixel.
    if (surface.hullGap < -0.1) discard;
#endif
}
