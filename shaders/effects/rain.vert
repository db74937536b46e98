// The raindrops near the camera, as particles without state or vertex data: all about a drop comes from a hash of its
// index. Each drop is one thin triangle, a streak of motion blur that is wide at its head and pointed at its tail.
//
// Drops are fixed in the world and repeat in boxes. There are several kinds, with small boxes for near drops and large
// boxes for far ones. A wide view is drawn in sectors, each narrow enough for one box to fill it. Distant rain is in
// sky/lower_air.glsl. The numbers are tuned by eye.
#include "lib/atmosphere.glsl"
#include "lib/random.glsl"
#include "lib/stroke.glsl"

const int KIND_COUNT = 6;

uniform uint seed;
// For each kind, xyz is how far its drops have moved, in boxes: along the wind, downward and across the wind. w is the
// side of its box, in metres.
uniform vec4 dropKinds[KIND_COUNT];
// In metres per second.
uniform vec3 velocity;
// The phase of the gusts that run through the rain, in radians.
uniform float gustAngle;
// The gust at the ship, from -1 to 1.
uniform float shipGust;
// The sector that this draw fills: the direction of its middle, and the inward normals of its four sides.
uniform vec3 sectorAxis;
uniform mat4 sectorSides;

centroid out vec3 radiance;
// (0, 0) at the tail, and (-1, 1) and (1, 1) at the corners of the head.
centroid out vec2 streakUv;

vec4 kindOf(int drop) {
    // Further drops all go into the two largest boxes, where they thicken the rain without blocking the view.
    const int MAX_NEAR_DROPS = 1800;
    int index = drop < MAX_NEAR_DROPS ? drop % KIND_COUNT : KIND_COUNT - 1 - drop % 2;
    return dropKinds[index];
}

// Of all the copies of a drop, this is the one in a box in front of the eye.
vec3 dropPosition(vec4 kind, vec3 random) {
    const float BOXES_AHEAD = 0.72;
    float boxSize = kind.w;
    vec3 centre = scene.eye + sectorAxis * (BOXES_AHEAD * boxSize);
    vec3 inBox = fract(random + vec3(kind.x, -kind.y, kind.z) - vec3(toWind(centre.xz), centre.y).xzy / boxSize) - 0.5;
    return centre + vec3(fromWind(inBox.xz), inBox.y).xzy * boxSize;
}

bool isInSector(vec3 position) {
    vec4 distancesInside = vec4(position - scene.eye, 0.0) * sectorSides;
    return all(greaterThanEqual(distancesInside, vec4(0.0)));
}

// The gust at the ship, plus a plane wave that makes sheets of heavier rain. It runs from -1.5 to 1.5.
float gustAt(vec3 position) {
    const float SQUALL_WEIGHT = 0.8;
    const float WAVE_WEIGHT = 0.7;
    // In wind space, in radians per metre.
    const vec3 WAVE_VECTOR = vec3(0.16, 0.1, 0.07);
    float phase = dot(toWind(position.xz), WAVE_VECTOR.xz) + WAVE_VECTOR.y * position.y - gustAngle;
    return SQUALL_WEIGHT * shipGust + WAVE_WEIGHT * sin(phase);
}

// This only slants the streak. It does not move the drop.
vec3 streakVelocity(float gust, float random) {
    const float GUST_GAIN = 0.18;
    const float CROSSWIND_SPREAD_METRES_PER_SECOND = 1.5;
    vec2 crosswind = fromWind(vec2(0.0, (random - 0.5) * CROSSWIND_SPREAD_METRES_PER_SECOND));
    vec2 horizontal = velocity.xz * (1.0 + GUST_GAIN * gust) + crosswind;
    return vec3(horizontal.x, velocity.y, horizontal.y);
}

// When the drop is at this end of its streak, in seconds from now. `end` is 0 for the tail and 1 for the head. Streaks
// are longer in large boxes, and shorter through a long lens, so that they look about equally long.
float timeAtEnd(float end, float boxSize, float random) {
    const float SHUTTER_SECONDS = 0.05;
    const float MIN_RANDOM_FACTOR = 0.5;
    const float RANDOM_SPREAD = 0.8;
    const float MIN_BOX_FACTOR = 0.5;
    const float BOX_SCALE_METRES = 40.0;
    const float MIN_LENS_FACTOR = 0.3;
    const float LENS_SLOPE = 1.9;
    float randomFactor = MIN_RANDOM_FACTOR + RANDOM_SPREAD * random;
    float boxFactor = MIN_BOX_FACTOR + boxSize / BOX_SCALE_METRES;
    float lensFactor = min(MIN_LENS_FACTOR + LENS_SLOPE * scene.tanHalfFov, 1.0);
    return (end - 0.5) * SHUTTER_SECONDS * randomFactor * boxFactor * lensFactor;
}

// Drops fade out at the near and far sides of their box, so that they do not pop when they wrap around. They also fade
// where they would be large in the picture. `range` is the distance from the eye.
float distanceFade(float range, float boxSize) {
    // Each pair is where the factor is 0, and where it is 1.
    const vec2 NEAR_FADE_BOXES = vec2(0.22, 0.3);
    const vec2 FAR_FADE_BOXES = vec2(1.2, 1.08);
    const vec2 HALF_VIEW_FADE_METRES = vec2(0.3, 1.2);
    const float MIN_LENS_FACTOR = 0.4;
    const float LENS_FACTOR_PER_METRE = 0.12;
    const float LENS_SLOPE = 1.2;
    float boxes = range / boxSize;
    // Half the height of the view, at the distance of the drop.
    float halfView = range * scene.tanHalfFov;
    float lensFactor = MIN_LENS_FACTOR + LENS_FACTOR_PER_METRE * range * scene.tanHalfFov
                     + LENS_SLOPE * scene.tanHalfFov;
    return ramp(NEAR_FADE_BOXES.x, NEAR_FADE_BOXES.y, boxes) * ramp(FAR_FADE_BOXES.x, FAR_FADE_BOXES.y, boxes)
         * ramp(HALF_VIEW_FADE_METRES.x, HALF_VIEW_FADE_METRES.y, halfView) * min(lensFactor, 1.0);
}

// Rain is brighter in a gust.
float gustBrightness(float gust) {
    const float MEAN = 0.7;
    const float GUST_GAIN = 0.45;
    const float MINIMUM = 0.05;
    return max(MEAN + GUST_GAIN * gust, MINIMUM);
}

// Most drops are faint, and a few are bright.
float randomBrightness(float random) {
    const float MINIMUM = 0.35;
    // The lower digits of the random number serve as a new one.
    const float REHASH = 17.0;
    return MINIMUM + square(fract(REHASH * random));
}

// In metres. Far drops are made thicker, so that they still show.
float dropRadius(float range) {
    const float MIN_METRES = 0.001;
    const float FRACTION_OF_HALF_VIEW = 0.0005;
    return MIN_METRES + FRACTION_OF_HALF_VIEW * scene.tanHalfFov * range;
}

vec3 dropRadiance(vec3 position, float range, float coverage, float brightness) {
    const float EXTRA_LANTERN_GAIN = 0.4;
    const float GAIN = 0.65;
    float fogTransmittance = exp(-range * scene.fogDensity);
    vec3 light = dropletLight(position) + EXTRA_LANTERN_GAIN * lanternAt(position);
    return light * (GAIN * coverage * brightness * fogTransmittance);
}

void main() {
    // The triangle narrows, so its head is wider than a ribbon would be.
    const float HEAD_WIDTH = 1.4;
    const vec4 BEYOND_FAR_PLANE = vec4(0.0, 0.0, 2.0, 1.0);
    int drop = gl_VertexID / 3;
    float side = float(gl_VertexID % 3 - 1);
    streakUv = vec2(side, abs(side));

    vec4 kind = kindOf(drop);
    float boxSize = kind.w;
    vec4 random = random4(uint(drop), seed);
    vec3 centre = dropPosition(kind, random.xyz);
    float gust = gustAt(centre);
    vec3 motion = streakVelocity(gust, random.w);
    vec3 position = centre + motion * timeAtEnd(streakUv.y, boxSize, random.w);

    float range = distance(position, scene.eye);
    float brightness = distanceFade(range, boxSize) * gustBrightness(gust) * randomBrightness(random.w);
    float coverage;
    gl_Position = project(strokeCorner(position, motion, HEAD_WIDTH * side, dropRadius(range), coverage));
    if (!isInSector(centre) || brightness == 0.0) {
        gl_Position = BEYOND_FAR_PLANE;
    }
    radiance = dropRadiance(position, range, coverage, brightness);
}
