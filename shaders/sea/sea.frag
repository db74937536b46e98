#include "lib/sky_map.glsl"
#include "lib/tiling.glsl"
#include "sea/surface.glsl"

// The broad ripples, and the fine ones.
uniform sampler2DArray rippleMaps;
uniform sampler2D skyMap;
uniform sampler2D shipMirror;

in vec3 position;
#ifndef SHADES_EACH_PIXEL
in Surface surface;
#endif
out vec4 color;

struct Grain {
    vec2 slope;
    // Foam shows where its cover exceeds this.
    float lace;
    float bubbles;
    float patches;
    float windrows;
};

const mat2 TURN = mat2(0.9, 0.436, -0.436, 0.9);

// `texels` is the number of them in a metre.
vec4 ripplesAt(Surface surface, vec2 place, float layer, float texels) {
#ifdef SHADES_EACH_PIXEL
    return texture(rippleMaps, vec3(place, layer), mipmapBias(ramp(0.9, 0.4, surface.toEye.y)));
#else
    return textureLod(rippleMaps, vec3(place, layer), surface.coarseness + log2(texels));
#endif
}

Grain grainOf(Surface surface) {
    vec4 broad = ripplesAt(surface, surface.broadPlace, 0.0, 2.7);
    vec4 middle = ripplesAt(surface, surface.finePlaces.xy, 1.0, 13.0);
    vec4 fine = ripplesAt(surface, surface.finePlaces.zw, 1.0, 53.0);
    // Close to the eye the fine layer is blurred, and takes its own grain from a smaller copy. Whole numbers keep that
    // from jumping when the drift wraps.
    vec4 finest = ripplesAt(surface, mat2(4.0, 1.0, -1.0, 4.0) * surface.finePlaces.zw, 1.0, 218.0) - 0.5;
    fine.rgb += finest.rgb * 0.6 * surface.closeness;
    float gust = 0.35 + 1.3 * broad.a;
    vec2 finer = (middle.xy - 0.5) * TURN * 0.85 + TURN * (fine.xy - 0.5) * 0.7;
    vec2 slope = fromWind((broad.xy - 0.5) * surface.broadRipples + finer * (scene.ripples * gust));
    return Grain(slope, 0.42 * middle.b + 0.58 * fine.b, fine.b, 0.55 * broad.a + 0.45 * middle.a, broad.b);
}

// The distance from her planking, which is negative inside her.
float hullGap(vec3 aboard) {
    float y = clamp(aboard.y, KEEL, hullRail(aboard.x));
    float beyondEnds = max(aboard.x - hullStem(y), hullStern(y) - aboard.x);
    return max(abs(aboard.z) - hullHalfWidth(aboard.x, y), beyondEnds);
}

// The foam that she throws up along her waterline.
float waterlineFoam(vec3 aboard) {
    float reach = 0.25 + 1.3 * scene.ripples + scene.shipWay * (1.5 + 1.7 * ramp(2.0, 11.0, aboard.x));
    return square(saturate(1.0 - hullGap(aboard) / reach)) * saturate(aboard.y - KEEL) * min(0.2 + scene.shipWay + scene.ripples, 1.2);
}

float foamCover(Surface surface, Grain grain, float stirred) {
    float broken = saturate(3.4 * grain.patches - 1.15 + 1.2 * surface.crest);
    float onCrest = smoothstep(0.0, 1.0, surface.foamLevel) * surface.foam.x * (0.35 + 1.1 * broken);
    float trail = surface.foam.y * (0.3 + 0.65 * broken);
    float windrow = surface.foam.z * (0.14 + 0.6 * grain.windrows);
    return max(max(onCrest, trail) + windrow * (1.0 - onCrest), stirred * (0.55 + 1.3 * grain.patches));
}

// The ship and her lantern where the reflected ray meets the upright plane through her.
vec4 mirroredShip(vec3 reflected) {
#ifdef WITH_SHIP
    float before = -dot(position, scene.shipward);
    vec3 met = position + reflected * (before / max(dot(reflected, scene.shipward), 0.05));
    vec2 place = (scene.mirrorProjection * vec4(met, 1.0)).xy * 0.5 + 0.5;
    return texture(shipMirror, place, -1.5) * saturate(0.19 * before + 1.0);
#else
    return vec4(0.0);
#endif
}

// GGX's lobe, without its tail, which would haze the whole sea.
float sparkle(vec3 normal, vec3 halfway) {
    float alphaSquared = square(0.02 + 0.5 * square(scene.roughness));
    float off = max(1.0 - square(dot(normal, halfway)) / lengthSquared(halfway), 0.0);
    float spread = alphaSquared / (alphaSquared + 0.6 * off);
    return min(0.25 / alphaSquared, 90.0) * spread * spread * spread;
}

vec3 shadeWater(Surface surface, vec3 normal, float aeration, float relief) {
    vec3 reflected = reflect(-surface.toEye, normal);
    vec3 lifted = vec3(reflected.x, abs(reflected.y), reflected.z);
    vec3 sky = textureLod(skyMap, skyMapPlace(lifted), 0.0).rgb;
    // A ray sent downward meets the next wave, and sees mostly dark water.
    float escapes = saturate(1.0 + 5.0 * scene.roughness * reflected.y);
    // Rough water scatters her image too widely to show much of it.
    vec4 ship = mirroredShip(lifted) * ((1.0 - scene.roughness) * escapes);
    sky = sky * (1.0 - ship.a) + ship.rgb;
    float grazing = 1.0 - saturate(dot(normal, surface.toEye));
    float fresnel = 0.025 + (0.975 - 0.6 * scene.roughness) * square(square(grazing)) * mix(grazing, 1.0, scene.roughness);

    float through = saturate(0.2 + 2.0 * dot(normal.xz, surface.toEye.xz));
    vec3 body = surface.deepLight * (max(1.45 - 0.9 * grazing + 2.5 * relief, 0.2) + 2.2 * aeration)
              + surface.glowLight * (through + 0.5 * aeration);
    return mix(body, sky * (0.4 + 0.6 * escapes), fresnel) + surface.sunGlint * ((1.0 - ship.a) * sparkle(normal, surface.halfway));
}

void main() {
#ifdef SHADES_EACH_PIXEL
    float footprint = 2.0 * sqrt(length(dFdx(position.xz)) * length(dFdy(position.xz)));
    Surface surface = surfaceAt(position, waterAt(position.xz, footprint), footprint);
#endif
    Grain grain = grainOf(surface);
    float stirred = surface.foam.w;
#ifdef WITH_SHIP
    vec3 aboard = (scene.worldToShip * vec4(position, 1.0)).xyz;
    stirred = max(stirred, waterlineFoam(aboard));
#endif
    float cover = foamCover(surface, grain, stirred);
    // Cover moves a threshold across the lace, so thin foam is a net and not a pale wash.
    float excess = cover - grain.lace;
    float film = saturate(4.0 * excess + 1.0);
    float net = saturate(12.0 * excess);
    float froth = square(saturate(1.8 * excess));
    float foam = (0.13 * film + 0.2 * net + 0.67 * froth) * saturate(6.0 * cover);

    vec3 normal = normalize(vec3(-surface.slope - grain.slope, 1.0).xzy);
    // Ripples that lean toward the light are brighter, which is what shows them from above.
    float relief = -dot(grain.slope, surface.halfway.xz - surface.toEye.xz * 0.6);
    vec3 foamLight = surface.foamLight * max(1.0 - 0.22 * grain.bubbles + 0.7 * relief, 0.4);
    vec3 light = mix(mix(shadeWater(surface, normal, cover, relief), foamLight, foam), surface.fog.rgb, surface.fog.a);
    // Only a crest that is seen at a glance can be an edge.
    float glancing = saturate(1.5 - 25.0 * (surface.toEye.y - dot(surface.slope, surface.toEye.xz)));
    color = vec4(clamp(light, 0.0, BRIGHTEST), glancing);
#ifdef WITH_SHIP
    // Last, since no mipmap can be chosen beside a discarded pixel.
    if (hullGap(aboard) < -0.1) discard;
#endif
}
