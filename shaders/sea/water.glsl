#include "lib/math.glsl"
#include "lib/wave.glsl"
#include "sea/cells.glsl"

// Two texels for each term, from the last to the first: its k, its angle at the origin and its amplitude; then its
// sharpness, its squeeze, and the cosine and sine of the angle that it turns through while foam lingers. A texel without
// an amplitude ends a row, and holds the variances of slope and height that the row leaves out.
uniform sampler2D termTable;
// The share of its width that one column has.
uniform float termColumn;
// Waves that are shorter than 2π times this only ripple the water, and do not break.
uniform float shortestBreaker;

struct Water {
    vec3 position;
    vec2 slope;
    // The height of this same water 1.1, 2.2 and 4.4 seconds ago, so that foam can linger without a history buffer.
    vec3 earlier;
    // How hard the waves press the water together here: now, and 2.2 seconds ago. It is positive on a crest of the
    // short waves, whatever the swell beneath does.
    vec2 squeeze;
    // How much the chop has crowded the water together here, from 0 for not at all. The shortest waves count too.
    float pinch;
    // The variances of the slope and of the height that are too fine to keep.
    vec2 lost;
};

// Where the waves carry the water from its place of `rest`. This runs the height function backward, which needs no
// solving. Terms too short for samples that are `spacing` apart fade out instead of aliasing; with 0, it is exact.
Water waterFrom(vec2 rest, float spacing) {
    // The inverse of spacingOfRow. It is read with textureLod, since llvmpipe looks for mipmaps in each texelFetch.
    float row = (floor(2.0 * log2(max(spacing / SPACING_OF_ROW_0, 1.0))) + 0.5) / float(TERM_ROWS);
    Water water = Water(vec3(rest.x, 0.0, rest.y), vec2(0.0), vec3(0.0), vec2(0.0), 0.0, vec2(0.0));
    // How the place and the height change with the place of rest.
    mat2 stretch = mat2(1.0);
    vec2 rise = vec2(0.0);
    vec4 term = textureLod(termTable, vec2(0.5 * termColumn, row), 0.0);
    for (float column = 1.5; term.w > 0.0; column += 2.0) {
        vec4 manner = textureLod(termTable, vec2(column * termColumn, row), 0.0);
        vec2 k = term.xy, lag = manner.zw;
        float reciprocal = inversesqrt(max(dot(k, k), 1e-30)), wavenumber = dot(k, k) * reciprocal;
        float kept = max(shareKept(wavenumber, spacing), 0.0);
        float amplitude = term.w * kept, squeeze = manner.y * kept;
        float angle = dot(k, water.position.xz) + term.z, sine = sin(angle), cosine = cos(angle);

        vec2 turning = k * stretch, carry = k * (squeeze * reciprocal * reciprocal);
        rise += turning * waveRise(amplitude, manner.x, sine, cosine);
        stretch -= outerProduct(carry * sine, turning);
        water.position += vec3(carry * cosine, waveHeight(amplitude, manner.x, squeeze, sine)).xzy;

        // Each sine follows from those before it, by the rule for twice an angle.
        float once = sine * lag.x - cosine * lag.y, twice = 2.0 * lag.x * once - sine;
        water.earlier += amplitude * vec3(once, twice, (4.0 * lag.x * lag.x - 2.0) * twice - sine);
        water.squeeze += amplitude * wavenumber * saturate(1.5 - wavenumber * shortestBreaker) * vec2(sine, twice);
        water.lost += 0.5 * square(term.w) * (1.0 - kept * kept) * vec2(square(wavenumber), 1.0);
        term = textureLod(termTable, vec2((column + 1.0) * termColumn, row), 0.0);
    }
    water.lost += term.xy;
    water.pinch = 1.0 - determinant(stretch);
    water.slope = rise * inverse(stretch);
    return water;
}
