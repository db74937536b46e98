// Bloom, exposure, vignette, tone mapping, the grade and dither, in one pass.
uniform sampler2D sceneTexture;
uniform sampler2D bloomTexture;
// Maps a display value to its graded value, with one row for each of red, green and blue.
uniform sampler2D gradeTable;
uniform float exposure;
uniform float bloom;
uniform float saturation;
uniform float vignette;

in vec2 place;
out vec4 color;

// Narkowicz's fit of the ACES curve.
vec3 toneMap(vec3 light) { return clamp(light * (2.51 * light + 0.03) / (light * (2.43 * light + 0.59) + 0.14), 0.0, 1.0); }

// The table is indexed by the square root of the light, and has the rest of the sRGB curve folded in.
vec3 graded(vec3 light) {
    ivec3 column = ivec3(sqrt(light) * float(textureSize(gradeTable, 0).x - 1) + 0.5);
    return vec3(texelFetch(gradeTable, ivec2(column.r, 0), 0).r, texelFetch(gradeTable, ivec2(column.g, 1), 0).r,
                texelFetch(gradeTable, ivec2(column.b, 2), 0).r);
}

// Jimenez's interleaved gradient noise.
float dither() { return fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715)))) - 0.5; }

void main() {
    vec3 light = textureLod(sceneTexture, place, 0.0).rgb + bloom * textureLod(bloomTexture, place, 0.0).rgb;
    vec2 fromCentre = place - 0.5;
    light *= exposure * (1.0 - vignette * smoothstep(0.03, 0.5, dot(fromCentre, fromCentre)));
    light = max(mix(vec3(dot(light, vec3(0.2126, 0.7152, 0.0722))), light, saturation), 0.0);
    color = vec4(graded(toneMap(light)) + dither() / 255.0, 1.0);
}
