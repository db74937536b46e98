// The micro-surface: detail that is too fine for the height function. It comes from tiling textures, which are read at
// several scales for each pixel. They give the slope of the ripples, as detail normal maps do, and the noise that
// shapes the foam. With FINE_RIPPLES it takes seven reads, and otherwise four. All weights are tuned by eye.
#include "lib/texture_array.glsl"
#include "sea/rain_rings.glsl"
#include "sea/surface.glsl"

// See textures.h for what each map holds. Their slopes are in the axes of the layer that reads them.
uniform sampler2DArray rippleMaps;
const float BROAD_MAP = 0.0;
const float STILL_MAP = 1.0;
const float TRAVELLING_MAP = 2.0;
const float PACKED_MAP = 3.0;

// The cosine and the sine of the phase of the travelling ripples, for the middle, the fine and the finest layer.
uniform vec2 ripplePhasors[3];

// About how many texels each layer has in a metre. They follow from rippleLayers in C++.
const float BROAD_TEXELS_PER_METRE = 1.2;
const float MIDDLE_TEXELS_PER_METRE = 13.0;
const float FINE_TEXELS_PER_METRE = 53.0;
const float FINEST_TEXELS_PER_METRE = 218.0;

// The finest layer is a smaller copy of the fine one. Whole numbers keep it from jumping when the drift wraps.
const mat2 FINE_TO_FINEST = mat2(4.0, 1.0, -1.0, 4.0);

// The middle and the fine layer are rotated from the wind, one each way, to hide their tiling. To rotate a slope back,
// multiply it by this from the right for the middle layer, and from the left for the fine layer.
const mat2 LAYER_ROTATION = mat2(0.9, 0.436, -0.436, 0.9);

struct MicroSurface {
    // What the ripples add to the surface's slope.
    vec2 slope;
    // Foam shows where its cover exceeds this. The pattern is a net, like lace.
    float foamThreshold;
    // How quickly foam appears beyond the threshold.
    float foamContrast;
    // The finest part of that pattern, with a mean of 0. It is high in the holes between bubbles.
    float bubbles;
    // Two sizes of noise, each with a mean of 0 and a standard deviation of 1.
    float largeNoise;
    float smallNoise;
    // From 0 to 1, in lines along the wind.
    float streakMask;
};

// The part of the micro-surface that depends on the quality.
struct FineDetail {
    // In the wind's axes, before it is scaled by the strength of the ripples.
    vec2 slope;
    float bubbles;
};

#ifdef FINE_RIPPLES

// Reads a map, with its channels centred on 0. Water at a grazing angle would blur, so it gets a sharper mipmap.
vec4 readRippleMap(Surface surface, float map, vec2 uv, float texelsPerMetre) {
    const float COS_STEEP_VIEW = 0.9;
    const float COS_GRAZING_VIEW = 0.4;
    float grazing = ramp(COS_STEEP_VIEW, COS_GRAZING_VIEW, surface.toEye.y);
    return texture(rippleMaps, vec3(uv, map), mipmapBias(grazing)) - 0.5;
}

#else

// Reads a map, with its channels centred on 0. The mipmap follows from the footprint, so no derivatives are needed.
vec4 readRippleMap(Surface surface, float map, vec2 uv, float texelsPerMetre) {
    return textureLod(rippleMaps, vec3(uv, map), surface.log2Footprint + log2(texelsPerMetre)) - 0.5;
}

#endif

float finestBubblesAt(Surface surface) {
    const float WEIGHT = 0.75;
    return WEIGHT * readRippleMap(surface, STILL_MAP, FINE_TO_FINEST * surface.fineUv, FINEST_TEXELS_PER_METRE).b;
}

#ifdef FINE_RIPPLES

// The map holds two slopes that are a quarter of a period apart. Blending them by the cosine and the sine of the phase
// makes each ripple travel in its own direction.
vec2 travellingSlope(Surface surface, vec2 uv, float texelsPerMetre, vec2 cosSinPhase) {
    vec4 slopes = readRippleMap(surface, TRAVELLING_MAP, uv, texelsPerMetre);
    return slopes.xy * cosSinPhase.x + slopes.zw * cosSinPhase.y;
}

// The rain's rings, which fade out before they are too small for a pixel.
vec2 rainSlope(Surface surface) {
    const float WEIGHT = 0.5;
    // Footprints of 1.6 and 4.4 centimetres.
    const float LOG2_FULL_FOOTPRINT = -6.0;
    const float LOG2_FADED_FOOTPRINT = -4.5;
    // The caller scales all fine detail by the strength of the ripples. Dividing by it undoes most of that.
    const float MIN_DIVISOR = 0.3;
    float visibility = ramp(LOG2_FADED_FOOTPRINT, LOG2_FULL_FOOTPRINT, surface.log2Footprint);
    return WEIGHT * rainRingSlope(surface.fineUv) * visibility / (MIN_DIVISOR + scene.ripples);
}

FineDetail fineDetailAt(Surface surface) {
    const float STILL_WEIGHT = 0.5;
    const float MIDDLE_WEIGHT = 0.5;
    const float FINE_WEIGHT = 0.75;
    const float FINEST_WEIGHT = 0.45;

    vec2 finestUv = FINE_TO_FINEST * surface.fineUv;
    vec4 still = readRippleMap(surface, STILL_MAP, surface.fineUv, FINE_TEXELS_PER_METRE);
    vec2 fine = travellingSlope(surface, surface.fineUv, FINE_TEXELS_PER_METRE, ripplePhasors[1]);
    vec2 middle = travellingSlope(surface, surface.middleUv, MIDDLE_TEXELS_PER_METRE, ripplePhasors[0]);
    vec2 finest = travellingSlope(surface, finestUv, FINEST_TEXELS_PER_METRE, ripplePhasors[2]);

    FineDetail detail;
    detail.slope = LAYER_ROTATION * (FINE_WEIGHT * fine + STILL_WEIGHT * still.xy);
    detail.slope += MIDDLE_WEIGHT * middle * LAYER_ROTATION;
    // These ripples are too small for their direction to show, so their slope is not turned back.
    detail.slope += FINEST_WEIGHT * finest;
    detail.slope += rainSlope(surface);
    detail.bubbles = still.b + finestBubblesAt(surface);
    return detail;
}

// In a light wind, a few regular waves would look like woven cloth. This slope weakens and strengthens them in patches.
vec2 lightWindSlope(Surface surface, float broadNoise, float middleNoise) {
    // The effect fades in as the first ripples appear, and is gone when they reach half strength.
    const float FADE_IN_RATE = 20.0;
    const float FADE_OUT_RATE = 2.0;
    float lightWind = saturate(min(FADE_IN_RATE * scene.ripples, 1.0 - FADE_OUT_RATE * scene.ripples));

    // Changes are fractions of the waves' own slope.
    const float BROAD_WEIGHT = 3.0;
    const float MIDDLE_WEIGHT = 2.0;
    const float MEAN_CHANGE = -0.2;
    const float MIN_CHANGE = -0.8;
    const float MAX_CHANGE = 0.3;
    float change = BROAD_WEIGHT * broadNoise + MIDDLE_WEIGHT * middleNoise + MEAN_CHANGE;
    return surface.slope * (lightWind * clamp(change, MIN_CHANGE, MAX_CHANGE));
}

#else

// One read gives all but the finest bubbles. Red and alpha are the slope along the wind, a quarter of a period
// apart. Green is the slope across the wind, and blue is the foam's pattern.
FineDetail fineDetailAt(Surface surface) {
    const float ALONG_WEIGHT = 0.9;
    const float ACROSS_WEIGHT = 0.7;
    vec4 texel = readRippleMap(surface, PACKED_MAP, surface.fineUv, FINE_TEXELS_PER_METRE);

    FineDetail detail;
    detail.slope = LAYER_ROTATION * vec2(ALONG_WEIGHT * dot(texel.ra, ripplePhasors[1]), ACROSS_WEIGHT * texel.g);
    detail.bubbles = texel.b + finestBubblesAt(surface);
    return detail;
}

// This quality leaves the effect out.
vec2 lightWindSlope(Surface surface, float broadNoise, float middleNoise) {
    return vec2(0.0);
}

#endif

// Gusts roughen the water in broad patches.
float rippleStrength(float broadNoise) {
    const float MEAN_GUST = 0.85;
    const float NOISE_GAIN = 2.2;
    const float MIN_GUST = 0.15;
    return scene.ripples * max(MEAN_GUST + NOISE_GAIN * broadNoise, MIN_GUST);
}

// A slope from the textures, in the wind's axes, that stands in for the waves that were filtered out.
vec2 lostWaveSlope(Surface surface, vec2 broadSlope, vec2 middleSlope) {
    const float BROAD_WEIGHT = 3.0;
    const float MIDDLE_WEIGHT = 2.6;
    // A sea with few terms has no short waves to filter out, but it still needs some.
    const float MIN_SLOPE_PER_RIPPLE = 0.1;
    vec2 slope = broadSlope * BROAD_WEIGHT + middleSlope * LAYER_ROTATION * MIDDLE_WEIGHT;
    return slope * max(surface.lostSlopeDeviation, MIN_SLOPE_PER_RIPPLE * scene.ripples);
}

float foamThresholdOf(float middlePattern, float bubbles) {
    const float MEAN_THRESHOLD = 0.5;
    const float MIDDLE_WEIGHT = 0.56;
    const float BUBBLE_WEIGHT = 0.42;
    return MEAN_THRESHOLD + MIDDLE_WEIGHT * middlePattern + BUBBLE_WEIGHT * bubbles;
}

// A pattern that distance has blurred must not be cut with so hard an edge.
float foamContrastAt(float log2Footprint) {
    const float INTERCEPT = 2.0;
    const float LOSS_PER_DOUBLING = 2.5;
    const float MIN_CONTRAST = 5.0;
    const float MAX_CONTRAST = 16.0;
    return clamp(INTERCEPT - LOSS_PER_DOUBLING * log2Footprint, MIN_CONTRAST, MAX_CONTRAST);
}

MicroSurface microSurfaceAt(Surface surface) {
    // The noise in alpha is stored with a standard deviation of a sixth.
    const float NOISE_SCALE = 6.0;
    vec4 broad = readRippleMap(surface, BROAD_MAP, surface.broadUv, BROAD_TEXELS_PER_METRE);
    vec4 middle = readRippleMap(surface, STILL_MAP, surface.middleUv, MIDDLE_TEXELS_PER_METRE);
    FineDetail fine = fineDetailAt(surface);
    vec2 slopeInWind = fine.slope * rippleStrength(broad.a) + lostWaveSlope(surface, broad.xy, middle.xy);

    MicroSurface micro;
    micro.slope = fromWind(slopeInWind) + lightWindSlope(surface, broad.a, middle.a);
    micro.foamThreshold = foamThresholdOf(middle.b, fine.bubbles);
    micro.foamContrast = foamContrastAt(surface.log2Footprint);
    micro.bubbles = fine.bubbles;
    micro.largeNoise = NOISE_SCALE * broad.a;
    micro.smallNoise = NOISE_SCALE * middle.a;
    micro.streakMask = broad.b + 0.5;
    return micro;
}
