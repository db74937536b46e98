// The sky behind the scene, bloom, vignette, tone mapping, the grade and dither, in one pass.
#define VARYING flat in
#include "lib/post_varyings.glsl"
#include "lib/smooth_edges.glsl"

uniform sampler2D bloomTexture;
// Maps the square root of the light to its graded display value, for each of red, green and blue.
uniform vec3 gradeTable[240];

out vec4 color;

// Narkowicz's fit of the ACES curve, with a gentler toe, which keeps dark water from turning garish.
vec3 toneMap(vec3 light) { return light * (2.51 * light + 0.07) / (light * (2.43 * light + 0.59) + 0.14); }

// The root of the mapped light with its saturation changed, times `scale` and plus `offset`. Those are folded in here,
// since llvmpipe waits for each step that follows the root.
vec3 saturatedRoot(vec3 light, float scale, float offset) {
    vec3 root = sqrt(clamp(toneMap(light), 0.0, 1.0));
    vec3 grey = root * (vec3(0.2126, 0.7152, 0.0722) * (scale - scale * look.x));
    return root * (scale * look.x) + ((grey.r + grey.g) + (grey.b + offset));
}

// Dither goes in before the table, so that it hides the table's steps as well as the screen's.
vec3 graded(vec3 light, float dither) {
    ivec3 column = ivec3(clamp(saturatedRoot(light, 239.0, 0.5 + 1.5 * dither), 0.0, 239.0));
    return vec3(gradeTable[column.r].r, gradeTable[column.g].g, gradeTable[column.b].b);
}

// Jimenez's interleaved gradient noise.
float ditherAt(vec2 pixels) { return fract(52.9829189 * fract(dot(pixels, vec2(0.06711056, 0.00583715)))) - 0.5; }

void main() {
    // This is gl_FragCoord, which llvmpipe would work out from two uniforms.
    vec2 pixels = inPixels.xy + gl_PointCoord * inPixels.zw;
    vec2 place = pixels * pixel;
#ifdef SKY
    vec3 behind = behindAt(place, backdrop);
#else
    vec3 behind = backdrop.rgb;
#endif
#ifdef SMOOTH_EDGES
    vec3 light = withSmoothEdges(place, pixel, behind);
#else
    vec3 light = lightAt(place, behind);
#endif
    vec2 picturePlace = inPicture.xy + place * inPicture.zw;
    light += textureLod(bloomTexture, picturePlace, 0.0).rgb;
    vec2 fromCentre = picturePlace - 0.5;
    light *= BRIGHTEST * (1.0 - 2.0 * look.y * dot(fromCentre, fromCentre));
#ifdef UNGRADED
    color = vec4(saturatedRoot(light, 1.0, 0.0), 1.0);
#else
    color = vec4(graded(light, ditherAt(pixels)), 1.0) * look.z;
#endif
}
