// The sheet of water that a splash throws up. C++ builds its mesh in world space, and spray.frag textures it. The
// numbers are tuned by eye.
#include "lib/foam_light.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 uv;
// Of the droplets, the mist and the froth.
layout(location = 2) in vec3 opacities;

// See spray.frag.
out vec3 plumeCoordinates;
centroid out vec3 radiance;
centroid out vec3 fogRadiance;
centroid out vec3 partOpacities;
centroid out float waterFade;

// Thick froth shades itself.
vec3 sheetRadiance() {
    const float GAIN = 1.5;
    const float SELF_SHADOW = 0.45;
    return adaptedToWhite(dropletLight(position)) * (GAIN - SELF_SHADOW * opacities.z);
}

void main() {
    const float SHEET_LAYER = 0.0;
    plumeCoordinates = vec3(uv, SHEET_LAYER);
    vec4 fog = fogTo(position);
    radiance = (1.0 - fog.a) * sheetRadiance();
    fogRadiance = fog.a * fog.rgb;
    partOpacities = opacities;
    waterFade = 1.0;
    gl_Position = project(position);
}
