// A grid over the viewport, which shows the sky before the eye, or for the sky map, all of it.
#define VARYING out
#include "lib/atmosphere.glsl"
#include "lib/cloud_varyings.glsl"
#include "lib/quad.glsl"
#include "lib/sky_map.glsl"

uniform int columns;
uniform vec2 cellSize;
// Whether it is the sky map.
uniform bool isMap;
// Those of the decks, and then that of the showers.
uniform vec2 drifts[4];
uniform vec3 rain;

void main() {
    int cell = gl_VertexID >> 2;
    vec2 place = (vec2(cell % columns, cell / columns) + 0.5 + 0.5 * quadCorner()) * cellSize;
    vec2 onWindow = mix(scene.window.xy, scene.window.zw, place);
    ray = isMap ? skyMapDirection(place) : toWind(scene.forward + scene.right * onWindow.x + scene.up * onWindow.y);
    gl_Position = vec4(place * 2.0 - 1.0, 1.0, 1.0);

    vec3 direction = normalize(vec3(ray.x, max(ray.y, 1e-4), ray.z));
    vec3 inWorld = vec3(fromWind(direction.xz), direction.y).xzy;
    vec3 about = aboutRain(direction, rain.xy);
    float curtain = cloudAt(about.xy * 0.33 + drifts[3] + about.z * 0.03).w;
    float nearSun = lobe(inWorld, scene.sunDirection, 16.0);
    air = vec4(haze(inWorld), scene.rainfall * ramp(0.42, 0.62, curtain) * ramp(0.34, 0.04, direction.y));
    litCloud = air.rgb * 1.6 + scene.sunColor * (0.06 + 0.45 * nearSun);
    sunThrough = scene.sunColor * nearSun * 0.7;
    // The sea draws the sun's own glints. Those of a flash come from the map.
    flashWithin = scene.flashLight * (0.006 + 0.9 * lobe(inWorld, scene.flashDirection, 26.0)) * (isMap ? 2.0 : 1.0);
    sunDisc = isMap ? vec3(0.0) : scene.sunColor * square(1.0 - 0.85 * scene.cloudCover);

    sunDirection = toWind(scene.sunDirection);
    drift = vec2[](drifts[0], drifts[1], drifts[2]);
    weather = vec4(scene.cloudCover, scene.cloudDarkness, scene.rainfall, scene.fogDensity);
    rainPath = rain;
}
