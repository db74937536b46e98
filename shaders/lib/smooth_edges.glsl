// Smooths a stepped edge, in the manner of Lottes's FXAA: it finds where the step that a pixel lies on ends, and
// blends with the neighbour across the edge by the share that the true edge would cover.
#include "lib/brightest.glsl"
#include "lib/math.glsl"

float brightness(vec3 light) { return sqrt(min(BRIGHTEST * light.g, 1.0)); }

// How many pixels the step runs on from `start`; and whether it then turns brighter or darker.
vec2 stepEnd(sampler2D picture, vec2 start, vec2 along, float level, float contrast) {
    vec2 offs = vec2(brightness(textureLod(picture, start + along * 1.5, 0.0).rgb),
                     brightness(textureLod(picture, start + along * 4.0, 0.0).rgb)) - level;
    // A look at two pixels is only partly off when the step ends between them.
    vec2 unended = max(1.0 - abs(offs) / (0.4 * contrast + 1e-5), 0.0);
    return vec2(0.5 + unended.x * (2.3 + 5.0 * unended.y), unended.x < 0.6 ? offs.x : offs.y);
}

vec3 withSmoothEdges(sampler2D picture, vec2 place, vec2 pixel) {
    ivec2 at = ivec2(gl_FragCoord.xy);
    ivec2 last = textureSize(picture, 0) - 1;
    vec3 centre = texelFetch(picture, at, 0).rgb;
    vec3 up = texelFetch(picture, ivec2(at.x, min(at.y + 1, last.y)), 0).rgb;
    vec3 down = texelFetch(picture, ivec2(at.x, max(at.y - 1, 0)), 0).rgb;
    vec3 right = texelFetch(picture, ivec2(min(at.x + 1, last.x), at.y), 0).rgb;
    vec3 left = texelFetch(picture, ivec2(max(at.x - 1, 0), at.y), 0).rgb;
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
    vec2 ahead = stepEnd(picture, start, along, level, abs(contrast));
    vec2 behind = stepEnd(picture, start, -along, level, abs(contrast));
    vec2 nearer = ahead.x < behind.x ? ahead : behind;
    float share = nearer.y * contrast > 0.0 ? 0.5 - nearer.x / (ahead.x + behind.x) : 0.0;
    // Corners and lone pixels have no step to follow.
    float lone = 0.3 * square(saturate(abs(dot(steps, vec4(0.4))) / (abs(contrast) + 1e-5)));
    return mix(centre, neighbour, max(share, lone) * ramp(0.015, 0.05, abs(contrast)));
}
