// Smooths a stepped edge, in the manner of Lottes's FXAA: it finds where the step that a pixel lies on ends, and
// blends with the neighbour across the edge by the share that the true edge would cover.
#include "lib/brightest.glsl"
#include "lib/layers.glsl"
#include "lib/math.glsl"

float brightness(vec3 light) { return sqrt(min(BRIGHTEST * light.g, 1.0)); }

// The light along an edge, where `across` leads to its other side.
vec3 onEdge(vec2 place, vec2 across, vec3 behind) {
    return 0.5 * (lightAt(place, behind) + lightAt(place + across, behind));
}

// How many pixels the step runs on from `place`, whose neighbour that way is `next`; and whether it then turns
// brighter or darker.
vec2 stepEnd(vec2 place, vec2 along, vec2 across, vec3 next, vec3 behind, float level, float contrast) {
    vec3 first = 0.5 * (next + lightAt(place + along + across, behind));
    vec3 near = 0.5 * (first + onEdge(place + 2.0 * along, across, behind));
    vec2 offs = vec2(brightness(near), brightness(onEdge(place + 4.0 * along, across, behind))) - level;
    // A look at two pixels is only partly off when the step ends between them.
    vec2 unended = max(1.0 - abs(offs) / (0.4 * contrast + 1e-5), 0.0);
    return vec2(0.5 + unended.x * (2.3 + 5.0 * unended.y), unended.x < 0.6 ? offs.x : offs.y);
}

vec3 withSmoothEdges(vec2 place, vec2 pixel, vec3 behind) {
    vec3 centre = lightAt(place, behind);
    vec3 up = lightAt(place + vec2(0.0, pixel.y), behind);
    vec3 down = lightAt(place - vec2(0.0, pixel.y), behind);
    vec3 right = lightAt(place + vec2(pixel.x, 0.0), behind);
    vec3 left = lightAt(place - vec2(pixel.x, 0.0), behind);
    float own = brightness(centre);
    vec4 steps = vec4(brightness(up), brightness(down), brightness(right), brightness(left)) - own;

    bool isLevel = abs(steps.x) + abs(steps.y) >= abs(steps.z) + abs(steps.w);
    vec2 pair = isLevel ? steps.xy : steps.zw;
    bool isAhead = abs(pair.x) >= abs(pair.y);
    float contrast = isAhead ? pair.x : pair.y;
    vec3 neighbour = isLevel ? (isAhead ? up : down) : (isAhead ? right : left);
    vec2 along = isLevel ? vec2(pixel.x, 0.0) : vec2(0.0, pixel.y);
    vec2 across = isAhead ? pixel - along : along - pixel;

    float level = brightness(0.5 * (centre + neighbour));
    vec2 ahead = stepEnd(place, along, across, isLevel ? right : up, behind, level, abs(contrast));
    vec2 back = stepEnd(place, -along, across, isLevel ? left : down, behind, level, abs(contrast));
    vec2 nearer = ahead.x < back.x ? ahead : back;
    float share = nearer.y * contrast > 0.0 ? 0.5 - nearer.x / (ahead.x + back.x) : 0.0;
    // Corners and lone pixels have no step to follow.
    float lone = 0.3 * square(saturate(abs(dot(steps, vec4(0.4))) / (abs(contrast) + 1e-5)));
    return mix(centre, neighbour, max(share, lone) * ramp(0.015, 0.05, abs(contrast)));
}
