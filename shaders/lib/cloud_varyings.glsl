#include "lib/air.glsl"

// Along and across the wind.
VARYING vec3 ray;
VARYING vec2 place;
flat VARYING Air air;
// How far the high, the middle and the low deck and the showers have drifted through the texture.
flat VARYING vec2 drift[4];
// Cloud cover, cloud darkness, rainfall and the density of the fog.
flat VARYING vec4 weather;
// The way that rain falls; and how far it has fallen through the texture.
flat VARYING vec4 rainPath;
