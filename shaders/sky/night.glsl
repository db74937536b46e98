// The moon and the stars, for backdrop.frag. At night, the scene's "sun" is the moon. The numbers are tuned by eye.
#include "lib/random.glsl"
#include "lib/scene.glsl"
#include "sky/noise.glsl"

// The brightness of the stars.
uniform float stars;
// 1 if the moon shows, or else 0.
uniform float moon;

// Several times larger than the real moon.
const float MOON_RADIUS_RADIANS = 0.021;

// Turns a uniform random number into a brightness, so that most stars are faint and a few are bright. The
// curve is a hyperbola. Its POLE lies just past 1, and the OFFSET brings it down to about 0 at 0.
float starBrightness(float random) {
    const float SCALE = 0.02;
    const float POLE = 1.012;
    const float OFFSET = 0.019;
    return SCALE / (POLE - random) - OFFSET;
}

// Each cell of a grid over the sky has one star, which is a Gaussian spot. The grid is a stereographic projection. A
// star that would be smaller than a pixel is drawn wider and dimmer.
vec3 starRadiance(vec3 direction) {
    const float CELLS_TO_HORIZON = 70.0;
    const float RADIUS_RADIANS = 4e-4;
    const float MIN_RADIUS_PIXELS = 0.8;
    // A star stays in the middle of its cell, whose edges would cut it off.
    const float CELL_MARGIN = 0.2;
    const float CELL_INTERIOR = 0.6;
    const vec3 WARM_COLOR = vec3(1.0, 0.82, 0.66);
    const vec3 COOL_COLOR = vec3(0.72, 0.84, 1.0);
    float cellsPerRadian = CELLS_TO_HORIZON / (1.0 + abs(direction.y));
    vec2 gridPosition = direction.xz * cellsPerRadian + 2.0 * CELLS_TO_HORIZON;
    vec4 random = random4(uint(gridPosition.x), uint(gridPosition.y));
    float radius = max(MIN_RADIUS_PIXELS * scene.pixelAngle, RADIUS_RADIANS);
    vec2 offset = (fract(gridPosition) - CELL_MARGIN - CELL_INTERIOR * random.xy) / (cellsPerRadian * radius);
    vec3 star = mix(WARM_COLOR, COOL_COLOR, random.w) * starBrightness(random.z);
    return star * square(RADIUS_RADIANS / radius) * exp(-dot(offset, offset));
}

// The light of a point on the moon, which is a unit sphere here. Noise makes its dark plains (maria) and its craters.
vec3 moonSurface(vec3 onSphere) {
    const float MARIA_FREQUENCY = 0.3;
    const float MARIA_OFFSET = 0.2;
    const float MARIA_EDGE_START = 0.42;
    const float MARIA_EDGE_END = 0.6;
    const float MARIA_BRIGHTNESS = 0.7;
    const float HIGHLAND_BRIGHTNESS = 2.0;
    const float CRATER_FREQUENCY = 0.9;
    const float CRATER_MIN_BRIGHTNESS = 0.6;
    const float CRATER_CONTRAST = 0.8;
    const float DESATURATION = 0.5;
    float mariaNoise = textureLod(billows, MARIA_FREQUENCY * onSphere + MARIA_OFFSET, 0.0).r;
    float maria = ramp(MARIA_EDGE_START, MARIA_EDGE_END, mariaNoise);
    // A gradient of the noise looks like relief that is lit from one side.
    float craters = textureLod(billows, CRATER_FREQUENCY * onSphere, 0.0).g;
    vec3 tint = mix(scene.sunAloft, scene.sunAloft.ggg, DESATURATION);
    return tint * mix(HIGHLAND_BRIGHTNESS, MARIA_BRIGHTNESS, maria)
         * (CRATER_MIN_BRIGHTNESS + CRATER_CONTRAST * craters);
}

// The moon's disc, with premultiplied alpha. Its edge is antialiased over one pixel.
vec4 moonDisc(vec3 direction) {
    vec3 right = normalize(cross(scene.sunDirection, vec3(0.0, 1.0, 0.0)));
    vec3 up = cross(right, scene.sunDirection);
    vec2 onDisc = vec2(dot(direction, right), dot(direction, up)) / MOON_RADIUS_RADIANS;
    float isInFront = step(0.0, dot(direction, scene.sunDirection));
    float coverage = saturate((1.0 - length(onDisc)) * MOON_RADIUS_RADIANS / scene.pixelAngle) * isInFront;
    vec3 onSphere = vec3(onDisc, sqrt(max(1.0 - dot(onDisc, onDisc), 0.0)));
    return coverage * vec4(moonSurface(onSphere), 1.0);
}

vec3 moonAndStars(vec3 direction) {
    const float STAR_GAIN = 3.0;
    vec4 disc = moon * moonDisc(direction);
    return disc.rgb + STAR_GAIN * stars * scene.exposure * (1.0 - disc.a) * starRadiance(direction);
}
