// Smooths a stepped edge, in the manner of Lottes's FXAA: it finds where the step that a pixel lies on ends, and
// blends with the neighbour across the edge by the share that the true edge would cover.
#include "lib/brightest.glsl"
#include "lib/layers.glsl"
#include "lib/math.glsl"

// The scene again, unfiltered. llvmpipe reads it so in half the time of a texelFetch.
uniform sampler2D sceneTexels;

vec3 lightAt(vec2 place, vec3 behind) { return over(textureLod(sceneTexels, place, 0.0), behind); }

float brightness(vec3 light) { return sqrt(min(BRIGHTEST * light.g, 1.0)); }

// How many pixels the step runs on from `start`; and whether it then turns brighter or darker.
vec2 stepEnd(vec2 start, vec2 along, vec3 behind, float level, float contrast) {
    vec2 offs = vec2(brightness(over(textureLod(sceneTexture, start + along * 1.5, 0.0), behind)),
                     brightness(over(textureLod(sceneTexture, start + along * 4.0, 0.0), behind))) - level;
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
    vec2 start = place + (pixel - along) * (isAhead ? 0.5 : -0.5);

    float level = brightness(0.5 * (centre + neighbour));
    vec2 ahead = stepEnd(start, along, behind, level, abs(contrast));
    vec2 back = stepEnd(start, -along, behind, level, abs(contrast));
    vec2 nearer = ahead.x < back.x ? ahead : back;
    float share = nearer.y * contrast > 0.0 ? 0.5 - nearer.x / (ahead.x + back.x) : 0.0;
    // Corners and lone pixels have no step to follow.
    float lone = 0.3 * square(saturate(abs(dot(steps, vec4(0.4))) / (abs(contrast) + 1e-5)));
    return mix(centre, neighbour, max(share, lone) * ramp(0.015, 0.05, abs(contrast)));
}
