// Smooths a stepped edge where there is only one sample. A pixel takes on its neighbour across the edge, by the share
// of its own row that already looks like that neighbour.
#include "lib/math.glsl"

float brightness(vec4 light) { return min(light.g, 1.0); }

vec3 withSmoothEdges(sampler2D picture, vec2 place, vec2 pixel) {
    vec4 centre = texture(picture, place);
    vec4 up = texture(picture, place + vec2(0.0, pixel.y));
    vec4 down = texture(picture, place - vec2(0.0, pixel.y));
    vec4 right = texture(picture, place + vec2(pixel.x, 0.0));
    vec4 left = texture(picture, place - vec2(pixel.x, 0.0));
    float own = brightness(centre);
    vec4 steps = vec4(brightness(up), brightness(down), brightness(right), brightness(left)) - own;

    bool isLevel = abs(steps.x) + abs(steps.y) >= abs(steps.z) + abs(steps.w);
    vec4 acrossAndAlong = isLevel ? steps : steps.zwxy;
    bool isAhead = abs(acrossAndAlong.x) >= abs(acrossAndAlong.y);
    float contrast = isAhead ? acrossAndAlong.x : acrossAndAlong.y;
    vec4 neighbour = isLevel ? (isAhead ? up : down) : (isAhead ? right : left);

    vec2 along = isLevel ? vec2(pixel.x, 0.0) : vec2(0.0, pixel.y);
    vec2 further = vec2(brightness(textureLod(picture, place + 3.0 * along, 0.0)),
                        brightness(textureLod(picture, place - 3.0 * along, 0.0))) - own;
    vec4 likeness = clamp(vec4(acrossAndAlong.zw, further) * (contrast / (square(contrast) + 4e-4 * own + 1e-8)), 0.0, 1.0);
    float share = min(dot(likeness, vec4(0.2, 0.2, 0.15, 0.15)), 0.4);
    // Alpha is low on open water, whose grain is no edge.
    return mix(centre.rgb, neighbour.rgb, share * max(centre.a, neighbour.a));
}
