// Thin lines. Each instance is one segment, drawn as a ribbon that faces the eye (see lib/stroke.glsl). A macro says
// how it is lit:
//
//     RIGGING    ropes, which are in ship space, and lit like the ship;
//     WATER      flying drops, which are lit like spray;
//     LIGHTNING  bolts, which the clouds dim;
//     none       lines that emit their own colour: trails, sparks, the grid and the reticle.
//
// The numbers are tuned by eye.
#include "lib/atmosphere.glsl"
#include "lib/quad.glsl"
#include "lib/stroke.glsl"
#include "sky/volume.glsl"

layout(location = 0) in vec3 from;
layout(location = 1) in vec3 to;
// In metres.
layout(location = 2) in float radius;
// A colour with premultiplied alpha. With an alpha of 0 it only adds light.
layout(location = 3) in vec4 paint;

uniform mat4 projection;

// See stroke.frag.
centroid out vec4 strokeColor;
centroid out float across;
centroid out float coverage;

vec4 emissiveColor() {
    return vec4(paint.rgb * scene.exposure, paint.a);
}

vec4 waterColor(vec3 position) {
    vec4 fog = fogTo(position);
    return paint * vec4(mix(dropletLight(position), fog.rgb, fog.a), 1.0);
}

// The Beer-Lambert law, by ray marching from a position in the clouds toward the eye, as far as their base.
float cloudTransmittanceToEye(vec3 position) {
    const float FALLOFF_METRES = 25.0;
    const float STEP_COUNT = 12.0;
    float fractionInSlab = saturate((position.y - scene.cloudBase) / max(position.y - scene.eye.y, 1.0));
    vec3 toBase = toSky(scene.eye - position) * fractionInSlab;
    float densitySum = 0.0;
    for (float i = 0.0; i < STEP_COUNT; ++i) {
        densitySum += cloudDensityOf(cloudAt(toSky(position) + toBase * (i / STEP_COUNT)));
    }
    return exp(-densitySum * length(toBase) / (STEP_COUNT * FALLOFF_METRES));
}

// Writes the vertex for a point on the line, in world space. `side` is -1 or 1.
void outputCorner(vec3 position, vec3 direction, float side) {
    across = side;
    gl_Position = projection * vec4(strokeCorner(position, direction, side, radius, coverage), 1.0);
}

#ifdef RIGGING

out float strandPhase;
out float strandContrast;
out vec3 fromEye;

// A rope is too thin to need a normal, so it gets a fixed fraction of each light.
vec4 ropeColor(vec3 position) {
    const float AMBIENT_GAIN = 1.3;
    const float SUN_GAIN = 0.35;
    const float FLASH_GAIN = 0.4;
    vec3 light = scene.ambientAbove * AMBIENT_GAIN + SUN_GAIN * scene.sunAtSea + FLASH_GAIN * scene.flashLight
               + lanternAt(position);
    vec4 fog = fogTo(position);
    return vec4(mix(paint.rgb * light, fog.rgb, fog.a), 1.0);
}

void main() {
    const float STRAND_SPACING_IN_RADII = 2.4;
    // The strands show only when the rope is a few pixels thick.
    const float STRANDS_START_COVERAGE = 0.55;
    const float STRANDS_FULL_COVERAGE = 0.85;
    vec2 corner = quadCorner();
    vec3 position = (scene.shipToWorld * vec4(corner.x < 0.0 ? from : to, 1.0)).xyz;
    vec3 direction = mat3(scene.shipToWorld) * (to - from);
    outputCorner(position, direction, corner.y);
    strokeColor = ropeColor(position);
    strandPhase = 0.5 * corner.x * length(direction) / (STRAND_SPACING_IN_RADII * radius);
    strandContrast = ramp(STRANDS_START_COVERAGE, STRANDS_FULL_COVERAGE, coverage);
    fromEye = position - scene.eye;
}

#else

void main() {
    vec2 corner = quadCorner();
    vec3 position = corner.x < 0.0 ? from : to;
    outputCorner(position, to - from, corner.y);
    strokeColor = emissiveColor();
#ifdef WATER
    strokeColor = waterColor(position);
#endif
#ifdef LIGHTNING
    strokeColor *= cloudTransmittanceToEye(position);
#endif
}

#endif
