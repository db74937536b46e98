// What sea.vert and skirt.vert have in common: the size of the mesh's cells, and the outputs that sea.frag reads.
#include "sea/sea_sample.glsl"
#define VARYING out
#include "sea/varyings.glsl"

// The members of a CellRule, in order.
uniform vec4 cellRule[2];

// Different variants of the program draw patches that have edges in common.
invariant gl_Position;

// The largest cell that is allowed at a rest point, in metres. The ship is at the origin.
float cellSizeAt(vec2 restPoint) {
    CellRule rule = CellRule(cellRule[0].x, cellRule[0].y, cellRule[0].z, cellRule[0].w,
                             cellRule[1].x, cellRule[1].y, cellRule[1].z);
    float fromEye = length(vec3(restPoint - scene.eye.xz, rule.eyeHeight));
    return cellSize(rule, fromEye, length(restPoint));
}

#ifdef PER_PIXEL_WAVES

// The mesh hands on only the waves that interpolate smoothly between its vertices, and that a pixel can show.
float shadingSpacingAt(vec2 restPoint, float spacing) {
    const float SMOOTHNESS = 1.6;
    vec3 point = vec3(restPoint.x, 0.0, restPoint.y);
    float footprint = pixelFootprint(point, vec2(0.0), normalize(scene.eye - point));
    return max(SMOOTHNESS * spacing, PIXELS_PER_SAMPLE * footprint);
}

void writeWaves(vec2 restPoint, WaveSum sum, float shadingSpacing, SeaSample sea) {
    vertexRestPoint = restPoint;
    carriedSpacing = shadingSpacing;
    carriedHeight = sum.height;
    carriedGradient = sum.heightGradient;
    carriedJacobian = vec4(sum.jacobian[0], sum.jacobian[1]);
    carriedPastHeights = sum.pastHeights;
    carriedCompressions = sum.compressions;
}

#else

float shadingSpacingAt(vec2 restPoint, float spacing) {
    return spacing;
}

void writeWaves(vec2 restPoint, WaveSum sum, float shadingSpacing, SeaSample sea) {
    vertexToEye = sea.surface.toEye;
    vertexLog2Footprint = sea.surface.log2Footprint;
    vertexSlope = sea.surface.slope;
    vertexLostSlopeDeviation = sea.surface.lostSlopeDeviation;
    vertexSlopeVariance = sea.surface.slopeVariance;
    vertexBroadUv = sea.surface.broadUv;
    vertexMiddleUv = sea.surface.middleUv;
    vertexFineUv = sea.surface.fineUv;
    vertexFoam = vec4(sea.foam.level, sea.foam.levelDeviation, sea.foam.crestCover, sea.foam.trailCover);
}

#endif

#ifdef PER_PIXEL_LIGHT

void writeLight(Surroundings around, SeaSample sea) {
    vertexChurn = around.churn;
    vertexCloudTransmittance = around.cloudTransmittance;
    vertexOcclusion = around.occlusion;
}

#else

void writeLight(Surroundings around, SeaSample sea) {
    vertexChurn = sea.foam.churn;
    vertexHullGap = sea.hullGap;
    vertexFog = sea.fog;
    vertexUpwelling = sea.lighting.upwelling;
    vertexSubsurface = sea.lighting.subsurface;
    vertexFoamRadiance = sea.lighting.foamRadiance;
    vertexPeakGlint = sea.lighting.peakGlint;
    vertexGlintSlope = sea.lighting.glintSlope;
}

#endif

// The compiler drops the parts of the sample that this variant does not hand on.
void emitVertex(vec2 restPoint, MeshWaves waves, float spacing, float shadingSpacing) {
    Surroundings around = surroundingsAt(waves.position);
    SeaSample sea = sampleSea(restPoint, withWakeWaves(waterOf(waves), spacing), around, spacing);
    position = waves.position;
    writeWaves(restPoint, waves.shaded, shadingSpacing, sea);
    writeLight(around, sea);
    gl_Position = project(position);
}
