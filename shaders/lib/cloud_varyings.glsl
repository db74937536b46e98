// All that is smooth across the sky. Directions are along and across the wind.
#include "lib/math.glsl"

VARYING vec3 ray;
// The light of the air, and how thick a shower hangs in it.
VARYING vec4 air;
// The light of cloud that the sky reaches, that the sun shines through, and that a flash lights from within.
VARYING vec3 litCloud;
VARYING vec3 sunThrough;
VARYING vec3 flashWithin;
flat VARYING vec3 sunDirection;
flat VARYING vec3 sunDisc;
// How far the high, the middle and the low deck have drifted through the texture.
flat VARYING vec2 drift[3];
// Cloud cover, cloud darkness, rainfall and the density of the fog.
flat VARYING vec4 weather;
// The way that rain falls; and how far it has fallen through the texture.
flat VARYING vec3 rainPath;

// Thickness; how it changes along and across the wind; and thickness without its detail.
uniform sampler2D cloudTexture;

vec4 cloudAt(vec2 point) {
    vec4 texel = textureLod(cloudTexture, point, 0.0);
    return vec4(texel.x, 4.0 * texel.yz - 2.0, texel.w);
}

// Where a direction lies around the way that rain falls, and along it.
vec3 aboutRain(vec3 direction, vec2 fall) {
    vec2 around = vec2(direction.x * fall.y - direction.y * fall.x, direction.z);
    return vec3(normalize(around + 1e-6), dot(direction.xy, fall));
}
