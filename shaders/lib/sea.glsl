#include "lib/math.glsl"
#include "lib/wave.glsl"

// A column for each term, with the longest wave first. Its rows are
//     kx, kz, the angle at the origin, and the amplitude;
//     the sharpness, |k|, and the cosine and sine of the angle that it turns through while foam lingers;
//     the mean square slope of this term and all shorter ones.
// A last column of zeros ends the list.
uniform sampler2DRect terms;

// llvmpipe takes three times as long over a texelFetch.
vec4 termAt(float column, float row) { return texture(terms, vec2(column, row) + 0.5); }

struct Water {
    float height;
    vec2 slope;
    // The height a moment ago, and twice as long ago, so that foam can linger without a history buffer.
    vec2 earlier;
    // The mean square slope of the terms that were left out.
    float lostSlope;
    // Positive on a crest of the short waves, whatever the swell beneath does.
    float crest;
};

// Terms too short for a mesh with cells of this size fade out instead of aliasing. With 0, this is exactly h.
Water waterAt(vec2 point, float cell) {
    Water water = Water(0.0, vec2(0.0), vec2(0.0), 0.0, 0.0);
    float column = 0.0;
    for (;; ++column) {
        vec4 wave = termAt(column, 0.0);
        vec4 shape = termAt(column, 1.0);
        float kept = min(2.5 - 0.8 * shape.y * cell, 1.0);
        if (wave.w == 0.0 || kept <= 0.0) break;

        float amplitude = wave.w * kept;
        float angle = dot(wave.xy, point) + wave.z;
        float sine = sin(angle);
        float cosine = cos(angle);
        float height = waveHeight(amplitude, shape.x, sine);
        water.height += height;
        water.slope += wave.xy * waveRise(amplitude, shape.x, sine, cosine);
        float before = sine * shape.z - cosine * shape.w;
        water.earlier += amplitude * vec2(before, 2.0 * shape.z * before - sine);
        water.lostSlope += 0.5 * square(wave.w * shape.y) * (1.0 - kept * kept);
        water.crest += height * shape.y;
    }
    water.lostSlope += termAt(column, 2.0).x;
    return water;
}
