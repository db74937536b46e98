// The shape of the sea: Gerstner waves, each of which moves the water up and sideways from its rest point, where it
// would be in a calm. Unlike the usual sum, each wave acts on the point that the waves before it have already moved.
// This is the GPU's version of Sea::carried, which the vertex shaders call. short_waves.glsl goes on from it for each
// pixel.
#include "lib/math.glsl"
#include "lib/breaking.glsl"
#include "lib/wave.glsl"
#include "sea/cells.glsl"
#include "sea/terms.glsl"

// Waves that are shorter than 2π times this many metres only ripple the water, and do not break.
uniform float shortestBreaker;

// The water at one point.
struct WaterPoint {
    vec3 position;
    // The gradient of the height along the world's x and z.
    vec2 slope;
    // The height of this same water 1.1, 2.2 and 4.4 seconds ago, so that foam can linger without a history buffer.
    vec3 pastHeights;
    // How hard the waves that can break press the water together, now and 2.2 seconds ago. It is positive on a crest
    // of the short waves, whatever the swell beneath them does.
    float compression;
    float pastCompression;
    // The fraction of its area that the water has lost by moving sideways: 1 minus the Jacobian determinant. Unlike
    // the compression, it counts the shortest waves too.
    float areaLoss;
    // The variances of the waves that are filtered out, because they are too short for the sample spacing.
    float lostSlopeVariance;
    float lostHeightVariance;
};

// What a number of terms add up to. Derivatives are with respect to the rest point.
struct WaveSum {
    float height;
    vec2 heightGradient;
    // Of the moved point's x and z.
    mat2 jacobian;
    // See WaterPoint. The compressions are now in x, and in the past in y.
    vec3 pastHeights;
    vec2 compressions;
};

WaveSum calmSum() {
    return WaveSum(0.0, vec2(0.0), mat2(1.0), vec3(0.0), vec2(0.0));
}

// The sine of a term's phase 1, 2 and 4 lags ago. It needs no further call of sin, because
// sin(θ - 2δ) = 2 cos δ sin(θ - δ) - sin θ.
vec3 pastSines(Term term, float sine, float cosine) {
    float oneLag = sine * term.cosLag - cosine * term.sinLag;
    float twoLags = 2.0 * term.cosLag * oneLag - sine;
    float fourLags = (4.0 * term.cosLag * term.cosLag - 2.0) * twoLags - sine;
    return vec3(oneLag, twoLags, fourLags);
}

// The fraction of a term's amplitude that samples `spacing` metres apart can show.
float keptFraction(Term term, float spacing) {
    return max(lowPassFraction(term.wavenumber, spacing), 0.0);
}

// The variances of slope and of height that are lost with the rest of the amplitude.
vec2 lostVariances(Term term, float fraction) {
    // A sine wave's variance is half the square of its amplitude.
    return vec2(square(term.wavenumber), 1.0) * (0.5 * square(term.amplitude) * (1.0 - fraction * fraction));
}

// Adds a fraction of one Gerstner wave. The derivatives follow by the chain rule.
WaveSum withTerm(WaveSum sum, Term term, float fraction, float sine, float cosine) {
    float amplitude = term.amplitude * fraction;
    vec2 phaseGradient = term.waveVector * sum.jacobian;
    vec3 past = pastSines(term, sine, cosine);
    float breakingSteepness = amplitude * term.wavenumber * breakerWeight(term.wavenumber, shortestBreaker);

    sum.height += waveHeight(amplitude, term.sharpness, term.squeeze * fraction, sine);
    sum.heightGradient += phaseGradient * waveHeightDerivative(amplitude, term.sharpness, sine, cosine);
    sum.jacobian -= outerProduct(term.sway * (fraction * sine), phaseGradient);
    sum.pastHeights += amplitude * past;
    sum.compressions += breakingSteepness * vec2(sine, past.y);
    return sum;
}

// A vertex of the mesh.
struct MeshWaves {
    vec3 position;
    // The terms that the vertex is shaded with, or hands on to its pixels.
    WaveSum shaded;
    vec2 lostVariances;
};

// Where the waves move the water from its rest point. This is the usual, forward form of Gerstner waves. The CPU's
// `Sea::height` solves the other way, from a position to the rest point of the water that is there.
// Waves that are too short for samples `spacing` metres apart fade out instead of aliasing. With 0, it is exact.
// `shadingSpacing` does the same for the shading, and must be no smaller.
MeshWaves displaceWater(vec2 restPoint, float spacing, float shadingSpacing) {
    float row = termRowFor(spacing, IN_GIVEN_ORDER);
    MeshWaves waves = MeshWaves(vec3(restPoint.x, 0.0, restPoint.y), calmSum(), droppedVariances(row));

    float column = FIRST_TERM_COLUMN;
    PackedTerm texels = readTerm(column, row);
    // The test is at the bottom, because llvmpipe runs the body once more when it is at the top.
    do {
        Term term = unpackTerm(texels);
        float phase = dot(term.waveVector, waves.position.xz) + term.phase;
        float sine = sin(phase);
        float cosine = cos(phase);
        // The next term is read early, so that the processor can fetch it while it waits for the sine.
        column += 2.0;
        texels = readTerm(column, row);
        float fraction = keptFraction(term, spacing);

        waves.position.xz += term.sway * (fraction * cosine);
        waves.position.y += waveHeight(term.amplitude * fraction, term.sharpness, term.squeeze * fraction, sine);
        waves.shaded = withTerm(waves.shaded, term, keptFraction(term, shadingSpacing), sine, cosine);
        waves.lostVariances += lostVariances(term, fraction);
    } while (isTerm(texels));
    return waves;
}

WaterPoint waterOf(MeshWaves waves) {
    WaveSum sum = waves.shaded;
    return WaterPoint(waves.position, sum.heightGradient * inverse(sum.jacobian), sum.pastHeights, sum.compressions.x,
                      sum.compressions.y, 1.0 - determinant(sum.jacobian), waves.lostVariances.x,
                      waves.lostVariances.y);
}

// The unit normal of a height field that has this slope.
vec3 normalOfSlope(vec2 slope) {
    return normalize(vec3(-slope.x, 1.0, -slope.y));
}
