// The shape of the sea: Gerstner waves, each of which moves the water up and sideways from its rest point, where it
// would be in a calm. Unlike the usual sum, each wave acts on the point that the waves before it have already moved.
// This is the GPU's version of Sea::carried. The vertex shaders call it for the mesh, and sea.frag for each pixel.
#include "lib/math.glsl"
#include "lib/wave.glsl"
#include "sea/cells.glsl"

// The waves, as TermTable writes them: a row for each sample spacing, and two texels for each term (see unpackTerm).
// A texel with no amplitude ends a row. Its x and y are the variances of slope and height that the row leaves out.
uniform sampler2D termTable;
// The width of one column, in texture coordinates.
uniform float termColumnWidth;
// Waves that are shorter than 2π times this many metres only ripple the water, and do not break.
uniform float shortestBreaker;

// One wave. See lib/wave.glsl for the formula.
struct Term {
    // In radians for each metre.
    vec2 waveVector;
    // The phase at the origin, now.
    float phase;
    float amplitude;
    float sharpness;
    float squeeze;
    // The cosine and the sine of the phase that passes in 1.1 seconds.
    float cosLag;
    float sinLag;
};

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

// How the moved water changes with its rest point.
struct Derivatives {
    // Of the position's x and z.
    mat2 jacobian;
    // Of the height.
    vec2 heightGradient;
};

// The v coordinate of the row that serves this spacing. It is the inverse of spacingOfRow.
float termRowFor(float spacing) {
    float row = floor(2.0 * log2(max(spacing / SPACING_OF_ROW_0, 1.0)));
    return (row + 0.5) / float(TERM_ROWS);
}

// This avoids texelFetch, in which llvmpipe looks for mipmaps every time.
vec4 readTermTable(float column, float v) {
    return textureLod(termTable, vec2(column * termColumnWidth, v), 0.0);
}

Term unpackTerm(vec4 first, vec4 second) {
    Term term;
    term.waveVector = first.xy;
    term.phase = first.z;
    term.amplitude = first.w;
    term.sharpness = second.x;
    term.squeeze = second.y;
    term.cosLag = second.z;
    term.sinLag = second.w;
    return term;
}

// The sine of a term's phase 1, 2 and 4 lags ago. It needs no further call of sin, because
// sin(θ - 2δ) = 2 cos δ sin(θ - δ) - sin θ.
vec3 pastSines(Term term, float sine, float cosine) {
    float oneLag = sine * term.cosLag - cosine * term.sinLag;
    float twoLags = 2.0 * term.cosLag * oneLag - sine;
    float fourLags = (4.0 * term.cosLag * term.cosLag - 2.0) * twoLags - sine;
    return vec3(oneLag, twoLags, fourLags);
}

// 1 for a wave that is long enough to break, and 0 for a ripple. It is a half at the shortest breaker.
float breakerWeight(float wavenumber) {
    return saturate(1.5 - wavenumber * shortestBreaker);
}

// Moves the water by one Gerstner wave. The derivatives follow by the chain rule.
void applyTerm(Term term, float spacing, inout WaterPoint water, inout Derivatives derivatives) {
    vec2 k = term.waveVector;
    float inverseWavenumber = inversesqrt(max(dot(k, k), 1e-30));
    float wavenumber = dot(k, k) * inverseWavenumber;

    float keptFraction = max(lowPassFraction(wavenumber, spacing), 0.0);
    float amplitude = term.amplitude * keptFraction;
    float squeeze = term.squeeze * keptFraction;

    float phase = dot(k, water.position.xz) + term.phase;
    float sine = sin(phase);
    float cosine = cos(phase);

    vec2 phaseGradient = k * derivatives.jacobian;
    vec2 horizontalAmplitude = k * (squeeze * inverseWavenumber * inverseWavenumber);
    derivatives.heightGradient += phaseGradient * waveHeightDerivative(amplitude, term.sharpness, sine, cosine);
    derivatives.jacobian -= outerProduct(horizontalAmplitude * sine, phaseGradient);
    water.position.xz += horizontalAmplitude * cosine;
    water.position.y += waveHeight(amplitude, term.sharpness, squeeze, sine);

    vec3 past = pastSines(term, sine, cosine);
    float breakingSteepness = amplitude * wavenumber * breakerWeight(wavenumber);
    water.pastHeights += amplitude * past;
    water.compression += breakingSteepness * sine;
    water.pastCompression += breakingSteepness * past.y;

    // A sine wave's variance is half the square of its amplitude.
    float lostVariance = 0.5 * square(term.amplitude) * (1.0 - keptFraction * keptFraction);
    water.lostSlopeVariance += lostVariance * square(wavenumber);
    water.lostHeightVariance += lostVariance;
}

WaterPoint calmWater(vec2 restPoint) {
    return WaterPoint(vec3(restPoint.x, 0.0, restPoint.y), vec2(0.0), vec3(0.0), 0.0, 0.0, 0.0, 0.0, 0.0);
}

// Where the waves move the water from its rest point. This is the usual, forward form of Gerstner waves. The CPU's
// `Sea::height` solves the other way, from a position to the rest point of the water that is there.
// Waves that are too short for samples `spacing` metres apart fade out instead of aliasing. With 0, it is exact.
WaterPoint displaceWater(vec2 restPoint, float spacing) {
    WaterPoint water = calmWater(restPoint);
    Derivatives derivatives = Derivatives(mat2(1.0), vec2(0.0));

    // Columns are read at their centres. The loop ends at the texel that has no amplitude.
    float v = termRowFor(spacing);
    vec4 texel = readTermTable(0.5, v);
    for (float column = 1.5; texel.w > 0.0; column += 2.0) {
        Term term = unpackTerm(texel, readTermTable(column, v));
        applyTerm(term, spacing, water, derivatives);
        texel = readTermTable(column + 1.0, v);
    }
    water.lostSlopeVariance += texel.x;
    water.lostHeightVariance += texel.y;

    water.areaLoss = 1.0 - determinant(derivatives.jacobian);
    water.slope = derivatives.heightGradient * inverse(derivatives.jacobian);
    return water;
}

// The unit normal of a height field that has this slope.
vec3 normalOfSlope(vec2 slope) {
    return normalize(vec3(-slope.x, 1.0, -slope.y));
}
