// Bloom, vignette, tone mapping, the grade and dither, in one pass.
#include "lib/smooth_edges.glsl"

uniform sampler2D sceneTexture;
uniform sampler2D bloomTexture;
// Maps the square root of the light to its graded display value, for each of red, green and blue.
uniform vec3 gradeTable[240];

flat in vec4 inPicture;
flat in vec3 look;
flat in vec2 pixel;
out vec4 color;

// Narkowicz's fit of the ACES curve, with a gentler toe, which keeps dark water from turning garish.
vec3 toneMap(vec3 light) { return light * (2.51 * light + 0.07) / (light * (2.43 * light + 0.59) + 0.14); }

// Dither goes in before the table, so that it hides the table's steps as well as the screen's.
vec3 graded(vec3 root, float dither) {
    ivec3 column = ivec3(clamp(root * 239.0 + 0.5 + 1.5 * dither, 0.0, 239.0));
    return vec3(gradeTable[column.r].r, gradeTable[column.g].g, gradeTable[column.b].b);
}

// Jimenez's interleaved gradient noise.
float dither() { return fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715)))) - 0.5; }

void main() {
    vec2 place = gl_FragCoord.xy * pixel;
    vec2 picturePlace = inPicture.xy + place * inPicture.zw;
#if defined(SMOOTH_EDGES)
    vec3 light = withSmoothEdges(sceneTexture, place, pixel);
#elif defined(UNGRADED)
    vec3 light = textureLod(sceneTexture, place, 0.0).rgb;
#else
    vec3 light = texelFetch(sceneTexture, ivec2(gl_FragCoord.xy), 0).rgb;
#endif
    light += textureLod(bloomTexture, picturePlace, 0.0).rgb;
    vec2 fromCentre = picturePlace - 0.5;
    light *= BRIGHTEST * (1.0 - 2.0 * look.y * dot(fromCentre, fromCentre));
    vec3 root = sqrt(clamp(toneMap(light), 0.0, 1.0));
    root = mix(vec3(dot(root, vec3(0.2126, 0.7152, 0.0722))), root, look.x);
#ifdef UNGRADED
    color = vec4(root, 1.0);
#else
    color = vec4(graded(root, dither()), 1.0) * look.z;
#endif
}
