// The first step in making the cloud volume (see volume.glsl). It writes the mass of one horizontal layer: noise at
// three scales, plus a bias for the cloud cover, minus a profile that ends the clouds at their base and their top.
// light.frag then adds the light. The formulas and their numbers are tuned by eye.
#include "sky/noise.glsl"
#include "sky/volume.glsl"

// From 0 for a clear sky to 1 for an overcast one.
uniform float cloudCover;
// From 0 for fair-weather cloud to 1 for storm cloud.
uniform float cloudKind;
// The thickness of the slab, in metres.
uniform float slabThickness;
// The height of this layer, from 0 at the base of the slab to 1 at its top.
uniform float layerFraction;

in vec2 uv;
out vec4 color;

// `repeats` must be a whole number, so that the volume tiles. A `verticalScale` of 1 gives round heaps, and 0 gives
// columns. `offset` keeps the octaves from lining up.
float noiseOctave(float repeats, float verticalScale, float offset) {
    vec3 uvw = vec3(uv, layerFraction * verticalScale * slabThickness / scene.cloudTile);
    return billowNoise(uvw * repeats + offset).x;
}

// Storms gather in long fronts, with clearer sky between them. `weather` bends the fronts.
float stormFronts(float weather) {
    const float AMPLITUDE = 0.08;
    const float BEND_RADIANS = 3.0;
    return AMPLITUDE * cloudKind * cloudKind * sin(2.0 * PI * (uv.x + uv.y) + BEND_RADIANS * weather);
}

// The separate clouds. Each pair of numbers is for fair weather and for a storm.
float cloudBodies() {
    const float LARGE_REPEATS = 3.0;
    const float LARGE_OFFSET = 0.3;
    const float LARGE_WEIGHT = 0.85;
    const vec2 LARGE_VERTICAL_SCALE = vec2(0.3, 1.3);
    const float SMALL_REPEATS = 7.0;
    const float SMALL_OFFSET = 0.7;
    const vec2 SMALL_WEIGHT = vec2(0.3, 0.65);
    const vec2 SMALL_VERTICAL_SCALE = vec2(0.4, 1.0);
    float largeVerticalScale = mix(LARGE_VERTICAL_SCALE.x, LARGE_VERTICAL_SCALE.y, cloudKind);
    float large = noiseOctave(LARGE_REPEATS, largeVerticalScale, LARGE_OFFSET);
    float smallVerticalScale = mix(SMALL_VERTICAL_SCALE.x, SMALL_VERTICAL_SCALE.y, cloudKind);
    float small = noiseOctave(SMALL_REPEATS, smallVerticalScale, SMALL_OFFSET);
    return LARGE_WEIGHT * large + mix(SMALL_WEIGHT.x, SMALL_WEIGHT.y, cloudKind) * small;
}

// The mass that is added everywhere. It is steeper at both ends, so that 0 leaves no cloud and 1 leaves no gap.
float coverageBias() {
    const float CLEAR_MASS = -0.3;
    const float OVERCAST_MASS = 0.05;
    const float CLEARING_RATE = 5.0;
    const float CLOSING_MASS = 0.3;
    const float CLOSING_START = 0.8;
    const float CLOSING_END = 1.05;
    float clearing = square(saturate(1.0 - CLEARING_RATE * cloudCover));
    float closing = CLOSING_MASS * ramp(CLOSING_START, CLOSING_END, cloudCover);
    return mix(CLEAR_MASS, OVERCAST_MASS, cloudCover) - clearing + closing;
}

// The mass that is removed near the base. Fair-weather cloud has a flat base, and that of a storm hangs in lumps.
float baseFalloff() {
    const float MASS = 0.62;
    const float FAIR_END_LEVEL = 0.16;
    const float STORM_END_LEVEL = 0.3;
    return MASS * square(saturate(1.0 - layerFraction / mix(FAIR_END_LEVEL, STORM_END_LEVEL, cloudKind)));
}

// The mass that is removed toward the top. Fair-weather clouds also taper, so that a narrow cloud is a low one.
float topFalloff() {
    const float MASS = 0.7;
    const float TAPER = 0.55;
    const float TAPER_ZERO_LEVEL = 0.26;
    const float TAPER_END_LEVEL = 0.6;
    float taper = TAPER * (1.0 - cloudKind) * (min(layerFraction, TAPER_END_LEVEL) - TAPER_ZERO_LEVEL);
    return MASS * (layerFraction * layerFraction * layerFraction + taper);
}

void main() {
    const float WEATHER_WEIGHT = 0.45;
    // The largest scale is the same at all heights. It makes some regions cloudier than others.
    float weather = noiseOctave(1.0, 0.0, 0.0);
    float mass = coverageBias() + WEATHER_WEIGHT * weather + stormFronts(weather) + cloudBodies();
    color = vec4(packMass(mass - baseFalloff() - topFalloff()));
}
