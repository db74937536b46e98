#define VARYING out
#include "lib/atmosphere.glsl"
#include "lib/hull.glsl"
#include "lib/sea.glsl"
#include "lib/sea_varyings.glsl"
#include "lib/shadow.glsl"

// A vertex of the grid, in cells; and its patch's corner and cell size.
layout(location = 0) in vec2 gridPoint;
layout(location = 1) in vec3 tile;

// See SeaMesh: cell size for each metre from the eye, at the least, and at the ship; and the eye's height.
uniform vec4 meshDensity;
uniform float seaRadius;

uniform vec2 foamLevels;
uniform vec2 streakAngles;
uniform float shipWay;

// A mark is a stroke from xy to zw. Its style is its radius, its foam, and the dark of a body below.
uniform int markCount;
uniform vec4 marks[48];
uniform vec3 markStyles[48];

float cellSizeAt(vec2 point) {
    float fromEye = length(vec3(point - scene.eye.xz, meshDensity.w));
    return max(min(meshDensity.x * fromEye, meshDensity.z + meshDensity.x * max(length(point) - 42.0, 0.0)), meshDensity.y);
}

// Where the next patch is coarser, odd vertices slide on to even ones, so the two meet without a crack.
vec2 meshPoint() {
    vec2 point = tile.xy + gridPoint * tile.z;
    float morph = saturate((cellSizeAt(point) / tile.z - 1.55) / 0.44);
    return point - mod(gridPoint, 2.0) * tile.z * morph;
}

// Churned water astern, between the two arms of her bow wave.
float wakeAt(vec2 point) {
    float astern = 11.0 - point.x;
    float off = abs(point.y);
    float track = smoothstep(14.0, 23.0, astern) * smoothstep(4.0 + 0.07 * astern, 0.0, off) / (1.0 + square(astern / 55.0));
    float arms = smoothstep(0.0, 4.0, astern) * smoothstep(1.5 + 0.07 * astern, 0.0, abs(off - 2.8 - 0.3 * astern)) / (1.0 + square(astern / 20.0));
    return shipWay * max(0.8 * track, 0.6 * arms);
}

vec2 marksAt(vec2 point) {
    vec2 sum = vec2(0.0);
    for (int i = 0; i < markCount; ++i) {
        vec2 stroke = marks[i].zw - marks[i].xy;
        vec2 offset = point - marks[i].xy;
        float along = saturate(dot(offset, stroke) / (dot(stroke, stroke) + 1e-3));
        offset -= stroke * along;
        sum = max(sum, markStyles[i].yz * (1.0 - 0.8 * along) * square(saturate(1.0 - dot(offset, offset) / square(markStyles[i].x))));
    }
    return sum;
}

float softSunlight(vec3 position) {
    vec3 centre = shadowCoordinates(position);
    const float PENUMBRA = 0.016;
    float sum = 0.0;
    for (int i = 0; i < 4; ++i) sum += sunlit(centre + vec3(vec2(i & 1, i >> 1) * 2.0 - 1.0, 0.0) * PENUMBRA);
    return sum / 4.0;
}

void main() {
#ifdef SKIRT
    // Where the sea stands above the rail, this wall of white water closes the hole that the hull cuts in it.
    vec2 point = (scene.shipToWorld * vec4(tile, 1.0)).xz;
#else
    vec2 point = meshPoint();
#endif
    Water water = waterAt(point, cellSizeAt(point));
    position = vec3(point.x, water.height, point.y);
    waveSlope = water.slope;
    lostSlope = sqrt(water.lostSlope);
    crest = water.crest;

    streak = 0.7 + 0.3 * sin(dot(point, vec2(0.35, 0.5)) + streakAngles.x) * sin(dot(point, vec2(0.13, -0.21)) + streakAngles.y);
    vec2 lingering = smoothstep(1.6 * foamLevels.x - 0.6 * foamLevels.y, foamLevels.y + 1e-3, water.earlier);
    trail = max(lingering.x, 0.7 * lingering.y);

    vec2 marked = marksAt(point);
    churn = max(marked.x, wakeAt(point));
    float besideHull = scene.shipShown * smoothstep(1.9, 0.7, length(point / vec2(11.5, 4.2)));
    gloom = max(marked.y, 0.55 * besideHull);
    sunlight = softSunlight(position);

#ifdef SKIRT
    vec3 rail = (scene.shipToWorld * vec4(tile, 1.0)).xyz;
    position = vec3(rail.x, gridPoint.y > 0.5 ? max(water.height + 0.1, rail.y) : rail.y, rail.z);
    churn = 1.0;
#endif
    fog = fogBefore(position);
    fog.a = max(fog.a, smoothstep(0.6, 0.95, length(point - scene.eye.xz) / seaRadius));
    gl_Position = project(position);
}
