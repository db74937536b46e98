// Puts the clouds behind the scene. The moon and the stars are too sharp for the clouds' own picture.
#include "lib/random.glsl"
#include "lib/scene.glsl"

uniform sampler2D clouds;
uniform sampler3D billows;
uniform float stars;
uniform float moon;
uniform float hdriPixelAngle;

in vec2 place;
in vec3 sight;
out vec4 color;

// One in each cell of a grid over the sky, most of them faint. None is drawn smaller than a pixel, only dimmer.
vec3 starlight(vec3 ray) {
    const float CELLS = 70.0, RADIUS = 4e-4;
    float scale = CELLS / (1.0 + abs(ray.y));
    vec2 inGrid = ray.xz * scale + 2.0 * CELLS;
    vec4 random = random4(uint(inGrid.x), uint(inGrid.y));
    float radius = max(0.8 * scene.pixelAngle, RADIUS);
    vec2 offset = (fract(inGrid) - 0.2 - 0.6 * random.xy) / (scale * radius);
    float brightness = 0.02 / (1.012 - random.z) - 0.019;
    return mix(vec3(1.0, 0.82, 0.66), vec3(0.72, 0.84, 1.0), random.w) * brightness * square(RADIUS / radius) * exp(-dot(offset, offset));
}

const float MOON_RADIUS = 0.021;

// Its light, and how much of the stars it hides.
vec4 moonlight(vec3 ray) {
    vec3 across = normalize(cross(scene.sunDirection, vec3(0.0, 1.0, 0.0)));
    vec2 onDisc = vec2(dot(ray, across), dot(ray, cross(across, scene.sunDirection))) / MOON_RADIUS;
    float inside = saturate((1.0 - length(onDisc)) * MOON_RADIUS / scene.pixelAngle)
                 * step(0.0, dot(ray, scene.sunDirection));
    vec3 onGlobe = vec3(onDisc, sqrt(max(1.0 - dot(onDisc, onDisc), 0.0)));
    float seas = ramp(0.42, 0.6, textureLod(billows, 0.3 * onGlobe + 0.2, 0.0).r);
    float craters = textureLod(billows, 0.9 * onGlobe, 0.0).g;
    return inside * vec4(mix(scene.sunColor, scene.sunColor.ggg, 0.5) * mix(2.0, 0.7, seas) * (0.6 + 0.8 * craters), 1.0);
}

// The sun or moon with the power that lights the scene, where a white surface that faces it shows `sunColor`. That
// is an irradiance of π times as much. The disc keeps this power as it widens to span a few pixels, or to fit a half
// float.
vec3 directLight(vec3 ray) {
    // With its soft edge, this is as wide as the real sun.
    const float SUN_RADIUS = 0.008;
    const float RADIUS_IN_PIXELS = 2.0;
    // Leaves room for the sky behind it.
    const float PEAK = 0.75 * BRIGHTEST;
    // The mean of the profile below, over the disc.
    const float MEAN = 1.0 / 3.0;
    float strongest = max(max(scene.sunColor.r, scene.sunColor.g), scene.sunColor.b);
    float radius = max(mix(SUN_RADIUS, MOON_RADIUS, moon), RADIUS_IN_PIXELS * hdriPixelAngle);
    float squared = max(square(radius), strongest / (MEAN * PEAK));
    float profile = square(saturate(1.0 - lengthSquared(ray - scene.sunDirection) / squared));
    return scene.sunColor * (profile / (MEAN * squared));
}

void main() {
    vec4 sky = texture(clouds, place);
#ifdef NIGHT
    vec3 ray = normalize(sight);
    vec4 disc = moon * moonlight(ray);
    sky.rgb += sky.a * (disc.rgb + 3.0 * stars * scene.exposure * (1.0 - disc.a) * starlight(ray));
#endif
#ifdef HDRI
    sky.rgb += sky.a * directLight(normalize(sight));
#endif
    color = vec4(sky.rgb, 1.0);
}
