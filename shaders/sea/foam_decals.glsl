// What the ship and the creatures do to the water around them.
#include "lib/scene.glsl"
#include "lib/hull.glsl"

// A mark is a stroke from its head at xy to its fainter tail at zw. Its style is its radius, its foam, and the dark of a body below.
uniform int markCount;
uniform vec4 marks[48];
uniform vec3 markStyles[48];

// Churned water astern, between the two arms of her bow wave.
float wakeAt(vec2 point) {
    float astern = max(BOW - 1.0 - point.x, 0.0);
    float off = abs(point.y);
    float track = ramp(14.0, 23.0, astern) * ramp(4.5 + 0.08 * astern, 0.0, off) / (1.0 + square(astern / 60.0));
    float arms = ramp(0.0, 3.0, astern) * ramp(2.0 + 0.08 * astern, 0.0, abs(off - 2.8 - 0.3 * astern))
               / (1.0 + square(astern / 20.0));
    return scene.shipWay * max(0.95 * track, 0.9 * arms);
}

// The foam and the dark.
vec2 marksAt(vec2 point) {
    vec2 onHull = point * scene.toHullSpace.xz;
    float underHull = 0.55 * scene.shipShown * ramp(1.9, 0.7, length(onHull / vec2(-STERN - 0.5, HALF_BEAM + 0.2)));
    vec2 sum = vec2(wakeAt(onHull), underHull);
    for (int i = 0; i < markCount; ++i) {
        vec4 mark = marks[i];
        vec3 style = markStyles[i];
        vec2 stroke = mark.zw - mark.xy;
        vec2 offset = point - mark.xy;
        float along = saturate(dot(offset, stroke) / (dot(stroke, stroke) + 1e-3));
        offset -= stroke * along;
        float inside = square(saturate(1.0 - dot(offset, offset) / square(style.x)));
        sum = max(sum, style.yz * (1.0 - 0.8 * along) * inside);
    }
    return sum;
}
