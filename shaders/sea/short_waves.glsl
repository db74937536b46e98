// The waves at one pixel. The vertices carry the terms that are long enough for the mesh, and the pixel adds only those
// between them and its own footprint. That is about a fifth of the terms.
//
// A short term's phase depends on how far the longer terms before it have moved the water. The pixel knows only how far
// all of them have moved it, and takes the part of that which the term's lateness gives. That is exact when the terms
// are sorted by length, either way. In any other order, it shifts these ripples a little along the water.
#include "sea/water.glsl"

// `carried` has the terms of the mesh, filtered for `meshSpacing`, and `position` is where the mesh has put the water.
WaterPoint withShortWaves(WaveSum carried, vec2 restPoint, vec3 position, float meshSpacing, float pixelSpacing) {
    float spacing = min(pixelSpacing, meshSpacing);
    float row = termRowFor(spacing, SHORTEST_FIRST);
    vec2 lost = droppedVariances(row);
    vec2 movedByMesh = position.xz - restPoint;
    vec2 point = restPoint;
    WaveSum added = calmSum();
    // The part of the added height's gradient that the longer waves do not stretch afterwards.
    vec2 lateGradient = vec2(0.0);

    float column = FIRST_TERM_COLUMN;
    PackedTerm texels = readTerm(column, row);
    // The mesh carries all of a wave whose wavenumber is below this.
    float carriedWavenumber = fullWavenumber(meshSpacing);
    do {
        Term term = unpackTerm(texels);
        float phase = dot(term.waveVector, point + term.lateness * movedByMesh) + term.phase;
        float sine = sin(phase);
        float cosine = cos(phase);
        // The next term is read early, as in displaceWater.
        column += 2.0;
        texels = readTerm(column, row);
        float seen = keptFraction(term, spacing);
        float fraction = seen - keptFraction(term, meshSpacing);

        WaveSum next = withTerm(added, term, fraction, sine, cosine);
        lateGradient += term.lateness * (next.heightGradient - added.heightGradient);
        added = next;
        point += term.sway * (fraction * cosine);
        lost += lostVariances(term, seen);
    } while (squaredWavenumberOf(texels) > square(carriedWavenumber));

    mat2 toAddedRest = inverse(added.jacobian);
    vec2 earlySlope = (added.heightGradient - lateGradient) * toAddedRest;
    vec2 compressions = carried.compressions + added.compressions;

    WaterPoint water;
    water.position = vec3(position.x, carried.height + added.height, position.z);
    water.slope = (carried.heightGradient + earlySlope) * inverse(carried.jacobian) + lateGradient * toAddedRest;
    water.pastHeights = carried.pastHeights + added.pastHeights;
    water.compression = compressions.x;
    water.pastCompression = compressions.y;
    water.areaLoss = 1.0 - determinant(carried.jacobian) * determinant(added.jacobian);
    water.lostSlopeVariance = lost.x;
    water.lostHeightVariance = lost.y;
    return water;
}
