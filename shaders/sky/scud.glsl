// Scud: torn shreds of cloud in one thin layer, far below the others. It crosses the sky so fast that it is drawn anew
// for each frame, by backdrop.frag. The formulas and their numbers are tuned by eye.
#include "lib/atmosphere.glsl"
#include "sky/noise.glsl"

// From 0 for none to 1 for about half of the sky.
uniform float scudAmount;
// How far it has drifted, in tiles, and the side of a tile, in metres.
uniform vec2 scudDrift;
uniform float scudTile;

// Positive inside a shred. The gradient of the large noise tears the small noise out sideways.
float scudMass(vec2 point) {
    const float NO_SCUD_MASS = -0.42;
    const float FULL_SCUD_MASS = 0.03;
    const float SMALL_FREQUENCY = 5.0;
    const float SMALL_WEIGHT = 0.55;
    const float TEARING = 0.45;
    const float SLICE = 0.37;
    vec3 uvw = vec3(point / scudTile + scudDrift, SLICE);
    vec4 large = billowNoise(uvw);
    float small = billowNoise(SMALL_FREQUENCY * uvw + TEARING * large.yzw).x;
    return large.x + SMALL_WEIGHT * small + mix(NO_SCUD_MASS, FULL_SCUD_MASS, sqrt(scudAmount));
}

// Its light in rgb, and its opacity in alpha. It is not premultiplied.
vec4 scudAlong(vec3 direction) {
    const float HEIGHT_IN_CLOUD_BASES = 0.4;
    const float MIN_SIN_ELEVATION = 0.02;
    // Far away the noise would alias, and the haze hides it anyway.
    const float NEAR_METRES = 900.0;
    const float FAR_METRES = 3200.0;
    const float OPAQUE_MASS = 0.3;
    const float MAX_OPACITY = 0.85;
    // Thin edges pass the light on, and thick middles are dark.
    const float EDGE_BRIGHTNESS = 0.85;
    const float CORE_BRIGHTNESS = 0.3;

    float sinElevation = max(direction.y, MIN_SIN_ELEVATION);
    float range = HEIGHT_IN_CLOUD_BASES * scene.cloudBase / sinElevation;
    float thickness = smoothstep(0.0, OPAQUE_MASS, scudMass(toSky(scene.eye + direction * range).xz));
    vec3 airlight = haze(direction);
    vec3 radiance = airlight * mix(EDGE_BRIGHTNESS, CORE_BRIGHTNESS, thickness * scene.cloudDarkness);
    float opacity = MAX_OPACITY * thickness * ramp(FAR_METRES, NEAR_METRES, range);
    return vec4(mix(airlight, radiance, exp(-fogDepthToSky(sinElevation))), opacity);
}
