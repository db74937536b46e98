#define VARYING out
#include "lib/atmosphere.glsl"
#include "lib/cloud_varyings.glsl"
#include "lib/quad.glsl"

uniform vec2 drifts[4];
uniform vec4 rain;

void main() {
    place = screenCorner();
    vec2 onWindow = mix(scene.window.xy, scene.window.zw, place);
    ray = toWind(scene.forward + scene.right * onWindow.x + scene.up * onWindow.y);
    air = sceneAir();
    drift = drifts;
    weather = vec4(scene.cloudCover, scene.cloudDarkness, scene.rainfall, scene.fogDensity);
    rainPath = rain;
    gl_Position = vec4(place * 2.0 - 1.0, 1.0, 1.0);
}
