// What is too fine for the height function: ripples, and the patterns of foam.
#include "lib/random.glsl"
#include "lib/texture_array.glsl"
#include "sea/surface.glsl"

// See textures.h for what each layer holds.
uniform sampler2DArray rippleMaps;
const float BROAD = 0.0, FINE = 1.0, TRAVELLING = 2.0, PACKED = 3.0;
// The cosine and the sine of the angle of the ripples that travel, from long to short.
uniform vec2 rippleTurns[3];
uniform float dimpleAge;

struct Grain {
    vec2 slope;
    // Foam shows where its cover exceeds this.
    float lace;
    // How steeply it does. Lace that is blurred by distance must not be cut so hard.
    float sharpness;
    float bubbles;
    // Two sizes of blotch, each with a mean of 0 and a deviation of 1.
    float gusts;
    float patches;
    // From 0 to 1, in lines along the wind.
    float windrows;
};

// `texels` is about the number in a metre, by rippleLayers in C++.
// Water seen at a glance would blur, so it is read from a sharper mipmap.
vec4 layerAt(Surface surface, vec2 place, float layer, float texels) {
#ifdef SHADES_EACH_PIXEL
    return texture(rippleMaps, vec3(place, layer), mipmapBias(ramp(0.9, 0.4, surface.toEye.y))) - 0.5;
#else
    return textureLod(rippleMaps, vec3(place, layer), surface.coarseness + log2(texels)) - 0.5;
#endif
}

// Blending two moments a quarter of a period apart makes each ripple run on in its own direction.
vec2 travelled(vec4 moments, vec2 turn) { return moments.xy * turn.x + moments.zw * turn.y; }

// A ring that spreads from where a drop fell, in each cell of a grid.
vec2 dimpleAt(vec2 inCells) {
    vec4 random = random4(uint(int(floor(inCells.x)) & 31), uint(int(floor(inCells.y)) & 31));
    vec2 offset = fract(inCells) - 0.3 - 0.4 * random.xy;
    float age = fract(dimpleAge + random.z), front = 22.0 * (length(offset) - 0.26 * age);
    return offset / (length(offset) + 0.01) * front * exp(-front * front) * (1.0 - age) * step(random.w, scene.rainfall);
}

Grain grainOf(Surface surface) {
    // The middle and the fine layer are turned against the wind, one each way.
    const mat2 TURN = mat2(0.9, 0.436, -0.436, 0.9);
    // Whole numbers keep a smaller copy of a layer from jumping when its drift wraps.
    const mat2 QUARTERED = mat2(4.0, 1.0, -1.0, 4.0);
    vec4 broad = layerAt(surface, surface.broadPlace, BROAD, 1.2);
    vec4 middle = layerAt(surface, surface.finePlaces.xy, FINE, 13.0);
    // These slopes stand in for the waves that are too short for the mesh.
    vec2 standIns = broad.xy * 3.0 + middle.xy * TURN * 2.6;
#ifdef SHADES_EACH_PIXEL
    vec4 fine = layerAt(surface, surface.finePlaces.zw, FINE, 53.0);
    vec2 ripples = TURN * (0.75 * travelled(layerAt(surface, surface.finePlaces.zw, TRAVELLING, 53.0), rippleTurns[1]) + 0.5 * fine.xy);
    ripples += 0.5 * travelled(layerAt(surface, surface.finePlaces.xy, TRAVELLING, 13.0), rippleTurns[0]) * TURN;
    ripples += 0.45 * travelled(layerAt(surface, QUARTERED * surface.finePlaces.zw, TRAVELLING, 218.0), rippleTurns[2]);
    // Ripples are scaled below, and the rain's rings should not be.
    ripples += 0.5 * dimpleAt(32.0 * surface.finePlaces.zw) * ramp(-4.5, -6.0, surface.coarseness) / (0.3 + scene.ripples);
    fine.b += 0.75 * layerAt(surface, QUARTERED * surface.finePlaces.zw, FINE, 218.0).b;
#else
    vec4 fine = layerAt(surface, surface.finePlaces.zw, PACKED, 53.0);
    // Red and alpha are two moments of the slope along the wind, and green is the slope across it.
    vec2 ripples = TURN * vec2(0.9 * dot(fine.ra, rippleTurns[1]), 0.7 * fine.g);
    // A slope that is at hand stands in for the finest lace.
    fine.b += 0.5 * fine.r;
#endif
    float gust = max(0.85 + 2.2 * broad.a, 0.15);
    // A sea with few terms has no short waves of its own, and borrows the more.
    vec2 slope = ripples * (scene.ripples * gust) + standIns * max(surface.lostSlope, 0.1 * scene.ripples);
    Grain grain;
    grain.slope = fromWind(slope);
#ifdef SHADES_EACH_PIXEL
    // In a light air, wavelets come and go in patches, where a few even terms would look woven.
    float lightAir = saturate(min(20.0 * scene.ripples, 1.0 - 2.0 * scene.ripples));
    grain.slope += surface.slope * (lightAir * clamp(3.0 * broad.a + 2.0 * middle.a - 0.2, -0.8, 0.3));
#endif
    grain.lace = 0.5 + 0.42 * middle.b + 0.55 * fine.b;
    grain.sharpness = clamp(2.0 - 2.5 * surface.coarseness, 5.0, 16.0);
    grain.bubbles = fine.b;
    grain.gusts = 6.0 * broad.a;
    grain.patches = 6.0 * middle.a;
    grain.windrows = broad.b + 0.5;
    return grain;
}
