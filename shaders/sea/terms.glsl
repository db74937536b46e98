// Reads the waves from the texture that TermTable writes in C++. It has a row for each sample spacing, and then the
// same rows again with their terms sorted. A row begins with one texel for what it leaves out, and has two for each
// term. A texel with no amplitude ends it.
#include "sea/cells.glsl"

uniform sampler2D termTable;
// The width of one column, in texture coordinates.
uniform float termColumnWidth;

// The first row of each half of the table.
const float IN_GIVEN_ORDER = 0.0;
const float SHORTEST_FIRST = float(TERM_ROWS);

// Columns are read at their centres.
const float FIRST_TERM_COLUMN = 1.5;

// One wave. See lib/wave.glsl for the formula.
struct Term {
    // In radians for each metre.
    vec2 waveVector;
    float wavenumber;
    // The phase at the origin, now.
    float phase;
    float amplitude;
    float sharpness;
    float squeeze;
    // The farthest that it moves the water sideways, in metres.
    vec2 sway;
    // The cosine and the sine of the phase that passes in 1.1 seconds.
    float cosLag;
    float sinLag;
    // From 0 if it acts on the water before all longer waves, to 1 if it acts after them. See short_waves.glsl.
    float lateness;
};

// The v coordinate of the row that serves this spacing. It is the inverse of spacingOfRow.
float termRowFor(float spacing, float firstRow) {
    float row = min(floor(2.0 * log2(max(spacing / SPACING_OF_ROW_0, 1.0))), float(TERM_ROWS - 1));
    return (firstRow + row + 0.5) / float(2 * TERM_ROWS);
}

// This avoids texelFetch, in which llvmpipe looks for mipmaps every time.
vec4 readTermTable(float column, float row) {
    return textureLod(termTable, vec2(column * termColumnWidth, row), 0.0);
}

// The variances of slope and of height of the terms that are too short for the row.
vec2 droppedVariances(float row) {
    return readTermTable(0.5, row).xy;
}

// A term as the table holds it.
struct PackedTerm {
    vec4 first;
    vec4 second;
};

PackedTerm readTerm(float column, float row) {
    return PackedTerm(readTermTable(column, row), readTermTable(column + 1.0, row));
}

bool isTerm(PackedTerm texels) {
    return texels.first.w > 0.0;
}

float squaredWavenumberOf(PackedTerm texels) {
    return dot(texels.first.xy, texels.first.xy);
}

Term unpackTerm(PackedTerm texels) {
    vec4 first = texels.first;
    vec4 second = texels.second;
    float squaredWavenumber = squaredWavenumberOf(texels);
    float inverseWavenumber = inversesqrt(max(squaredWavenumber, 1e-30));
    // A squeeze is below 1, so the lateness shares its number as the whole part. A third texel would cost a read.
    float latenessSteps = floor(second.y);

    Term term;
    term.waveVector = first.xy;
    term.wavenumber = squaredWavenumber * inverseWavenumber;
    term.phase = first.z;
    term.amplitude = first.w;
    term.sharpness = second.x;
    term.squeeze = second.y - latenessSteps;
    term.sway = first.xy * (term.squeeze * inverseWavenumber * inverseWavenumber);
    term.cosLag = second.z;
    term.sinLag = second.w;
    term.lateness = latenessSteps * (1.0 / LATENESS_STEPS);
    return term;
}
