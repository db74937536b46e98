// The geometry of the water as the eye sees it: its slope, its roughness, and where to read the ripple textures.
// Detail that is too small for a pixel becomes roughness, so the distant sea keeps its look and does not shimmer. That
// idea is from Bruneton, Neyret and Holzschuch, "Real-time Realistic Ocean Lighting using Seamless Transitions from
// Geometry to BRDF" (2010). The formulas here are simpler, and tuned by eye. This is one part of a SeaSample.
#include "lib/scene.glsl"
#include "sea/water.glsl"

// For the broad, the middle and the fine layer of ripples: a 2 by 2 matrix from metres in the wind's axes to texture
// coordinates, and how far the layer has drifted. See rippleLayers in C++.
uniform vec4 layerMappings[3];
uniform vec2 layerDrifts[3];

// The waves are filtered for more than one pixel, so that each has faded well before it could shimmer.
const float PIXELS_PER_SAMPLE = 2.0;

struct Surface {
    // A unit vector.
    vec3 toEye;
    // The base 2 logarithm of the pixel footprint, which is the width of water that a pixel covers, in metres.
    float log2Footprint;
    // The mean slope of the facets that the eye can see.
    vec2 slope;
    // The standard deviation of the slope that the filtered waves would have added.
    float lostSlopeDeviation;
    // The variance of the slopes that are too fine for a pixel.
    float slopeVariance;
    // Texture coordinates for the three layers of ripples.
    vec2 broadUv;
    vec2 middleUv;
    vec2 fineUv;
};

// About the cosine between the view and the normal. The normal is not normalized, since slopes are small.
float approximateCosView(vec3 toEye, vec2 slope) {
    return toEye.y - dot(slope, toEye.xz);
}

// A grazing view stretches the footprint along one axis. This takes the geometric mean of the two axes.
float pixelFootprint(vec3 position, vec2 slope, vec3 toEye) {
    const float MIN_COS_VIEW = 0.04;
    float cosView = max(approximateCosView(toEye, slope), MIN_COS_VIEW);
    return distance(position, scene.eye) * scene.pixelAngle * inversesqrt(cosView);
}

float subpixelSlopeVariance(WaterPoint water, float log2Footprint) {
    // Mipmaps blur the ripples away between footprints of 3 centimetres and 2 metres.
    const float LOG2_SHARP_FOOTPRINT = -5.0;
    const float LOG2_BLURRED_FOOTPRINT = 1.0;
    // Even a mirror keeps this much, so that the sun's glint has a size.
    const float MIN_VARIANCE = 2e-4;
    // At a roughness setting of 1: what is too fine for any texture, and what the blurred ripples add.
    const float BASE_VARIANCE = 0.015;
    const float RIPPLE_VARIANCE = 0.1;
    const float FILTERED_WAVE_WEIGHT = 0.3;

    float blur = ramp(LOG2_SHARP_FOOTPRINT, LOG2_BLURRED_FOOTPRINT, log2Footprint);
    float ofRipples = square(scene.roughness) * (BASE_VARIANCE + RIPPLE_VARIANCE * blur);
    float ofWaves = FILTERED_WAVE_WEIGHT * blur * water.lostSlopeVariance;
    return MIN_VARIANCE + ofRipples + ofWaves;
}

// At a grazing view, the microfacets that lean toward the eye mask the others, so the mean slope leans with them.
vec2 visibleSlope(vec2 slope, vec3 toEye, float slopeVariance) {
    const float MAX_LEAN = 0.9;  // standard deviations
    float grazing = 1.0 - saturate(toEye.y);
    return slope - toEye.xz * (MAX_LEAN * sqrt(slopeVariance) * square(square(grazing)));
}

vec2 rippleLayerUv(int layer, vec2 pointInWind) {
    return mat2(layerMappings[layer]) * pointInWind + layerDrifts[layer];
}

// The broad layer holds the streaks of foam. A pattern that is read at the rest point moves with the water, and one
// that is read at the moved point stays put. Across the wind it is mostly the latter, so the streaks stay straighter.
vec2 straightenedForStreaks(vec2 restInWind, vec2 movedInWind) {
    const float STRAIGHTENING = 0.7;
    return vec2(restInWind.x, mix(restInWind.y, movedInWind.y, STRAIGHTENING));
}

Surface surfaceAt(vec2 restPoint, WaterPoint water) {
    Surface surface;
    surface.toEye = normalize(scene.eye - water.position);
    surface.log2Footprint = log2(pixelFootprint(water.position, water.slope, surface.toEye));
    surface.lostSlopeDeviation = sqrt(water.lostSlopeVariance);
    surface.slopeVariance = subpixelSlopeVariance(water, surface.log2Footprint);
    surface.slope = visibleSlope(water.slope, surface.toEye, surface.slopeVariance);

    // Textures are read at the rest point, so they ride on the water and bunch up at its crests.
    vec2 restInWind = toWind(restPoint);
    surface.broadUv = rippleLayerUv(0, straightenedForStreaks(restInWind, toWind(water.position.xz)));
    surface.middleUv = rippleLayerUv(1, restInWind);
    surface.fineUv = rippleLayerUv(2, restInWind);
    return surface;
}
