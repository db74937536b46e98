// A puff of white water: a billboard that is either an upright heap of froth, or a plume of spray that points along
// its motion. spray.frag textures it. The numbers are tuned by eye.
#include "lib/foam_light.glsl"
#include "lib/quad.glsl"
#include "sky/volume.glsl"
#include "effects/puff_outline.glsl"

// Earlier layers of the texture are heaps.
uniform float firstPlumeLayer;
uniform float maxBiasMetres;

// The centre in xyz and the radius in w, in metres.
layout(location = 0) in vec4 sphere;
// Its axis in xyz, in metres, and its layer of the texture in w. See Puff in C++.
layout(location = 1) in vec4 shape;
// The opacities of the droplets, the mist and the froth in xyz, and a factor for its light in w.
layout(location = 2) in vec4 appearance;
// The height of the water below it, and the slope of that water along x and z.
layout(location = 3) in vec3 water;

// See spray.frag.
out vec3 plumeCoordinates;
centroid out vec3 radiance;
centroid out vec3 fogRadiance;
centroid out vec3 partOpacities;
centroid out float waterFade;

// The axes of a billboard, in world space.
struct Billboard {
    vec3 right;
    vec3 up;
};

// It faces the eye and not the image plane, so that it is the same on each face of a panorama.
Billboard billboardFacing(vec3 toEye) {
    vec3 right = normalize(vec3(toEye.z, 0.0, -toEye.x) + 1e-4);
    return Billboard(right, cross(normalize(toEye), right));
}

// These give a corner in the plane of the billboard, in metres. A plume is turned to lie along its axis.
vec2 plumeCorner(vec2 corner, Billboard billboard) {
    vec2 stretch = vec2(dot(shape.xyz, billboard.right), dot(shape.xyz, billboard.up));
    vec2 along = normalize(stretch + vec2(0.0, 1e-4));
    return (along * sphere.w + stretch) * corner.y + vec2(along.y, -along.x) * (sphere.w * corner.x);
}

// A heap is only sheared, so that it never spins. From above, it is round.
vec2 heapCorner(vec2 corner, Billboard billboard) {
    vec2 toTop = vec2(dot(shape.xyz, billboard.right), mix(sphere.w, shape.y, square(billboard.up.y)));
    return vec2(sphere.w * corner.x, 0.0) + toTop * corner.y;
}

// A heap is lit as a dome of foam, and glows where the light is behind it.
vec3 heapLight(vec3 offset, vec3 toEye) {
    const float DOME_ROUNDNESS = 0.5;
    const float TOWARD_EYE = 0.4;
    const float SKY_FRACTION = 1.15;
    const float SCATTERED_THROUGH = 0.15;
    vec3 normal = normalize(DOME_ROUNDNESS * normalize(offset) + TOWARD_EYE * toEye + vec3(0.0, 1.0, 0.0));
    vec3 sunlight = sunlightBelowClouds(cloudShadow(sphere.xyz));
    return lightFromFoam(sphere.xyz, normal, SKY_FRACTION, sunlight) + SCATTERED_THROUGH * dropletLight(sphere.xyz);
}

vec3 puffRadiance(vec3 offset, vec3 toEye, bool isPlume) {
    const float PLUME_GAIN = 1.3;
    // Light that has come through froth has the colour of the water in it.
    const vec3 SHADE_EXPONENTS = vec3(1.04, 0.93, 0.89);
    vec3 light = isPlume ? PLUME_GAIN * adaptedToWhite(dropletLight(sphere.xyz)) : heapLight(offset, toEye);
    return light * pow(vec3(appearance.w), SHADE_EXPONENTS);
}

// A soft particle, which fades where it meets the water. A plane stands for the water, so it needs no depth texture.
float fadeAboveWater(vec3 offset, bool isPlume) {
    const float PLUME_FADE_IN_RADII = 0.3;
    const float HEAP_FADE_IN_HALF_HEIGHTS = 0.6;
    float height = sphere.y + offset.y - water.x - dot(water.yz, offset.xz);
    return height / (isPlume ? PLUME_FADE_IN_RADII * sphere.w : HEAP_FADE_IN_HALF_HEIGHTS * shape.y);
}

// Moves a corner toward the eye, to the near side of the puff. Otherwise a hull that it touches would cut through it.
vec3 withDepthBias(vec3 position, float distanceToEye) {
    const float BIAS_IN_RADII = 1.2;
    float fraction = min(BIAS_IN_RADII * sphere.w, maxBiasMetres) / distanceToEye;
    return position + fraction * towardEye(position);
}

// Where haze has nearly hidden a dark wave, its white froth would still show, and seem to float. So it fades sooner.
vec4 fogToPuff() {
    const float THIN_FOG = 0.25;
    const float THICK_FOG = 0.65;
    const float EXTRA_OPACITY = 0.7;
    vec4 fog = fogTo(sphere.xyz);
    return vec4(fog.rgb, mix(fog.a, 1.0, EXTRA_OPACITY * ramp(THIN_FOG, THICK_FOG, fog.a)));
}

void main() {
    bool isPlume = shape.w >= firstPlumeLayer;
    vec2 corner = quadCorner() * vec2(1.0, PUFF_HALF_HEIGHT);
    corner.x *= puffHalfWidth(isPlume, corner.y);
    vec3 toEye = towardEye(sphere.xyz);
    Billboard billboard = billboardFacing(toEye);
    vec2 onBillboard = isPlume ? plumeCorner(corner, billboard) : heapCorner(corner, billboard);
    vec3 offset = billboard.right * onBillboard.x + billboard.up * onBillboard.y;

    plumeCoordinates = vec3(0.5 + 0.5 * corner, shape.w);
    vec4 fog = fogToPuff();
    radiance = (1.0 - fog.a) * puffRadiance(offset, normalize(toEye), isPlume);
    fogRadiance = fog.a * fog.rgb;
    partOpacities = appearance.xyz;
    waterFade = fadeAboveWater(offset, isPlume);
    gl_Position = project(withDepthBias(sphere.xyz + offset, length(toEye)));
}
