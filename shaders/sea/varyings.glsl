// What the sea's vertices hand to its pixels. The including shader defines VARYING as `out` or as `in`. They are single
// values and not structs, which some Android drivers mishandle. Each is expensive on llvmpipe, so add few.
// Those of the multisampled qualities are centroids, or they would run wild beside the thin triangles at the horizon.
// The rest point is not, since it needs derivatives, and the position must match it.

// In the world.
VARYING vec3 position;

// See Surroundings in sea_sample.glsl.
centroid VARYING float vertexChurn;

#ifdef PER_PIXEL_WAVES
VARYING vec2 vertexRestPoint;
// The sample spacing for which the following are filtered.
centroid VARYING float carriedSpacing;
// See WaveSum in water.glsl.
centroid VARYING float carriedHeight;
centroid VARYING vec2 carriedGradient;
centroid VARYING vec4 carriedJacobian;
centroid VARYING vec3 carriedPastHeights;
centroid VARYING vec2 carriedCompressions;
#else
// See Surface in surface.glsl.
VARYING vec3 vertexToEye;
VARYING float vertexLog2Footprint;
VARYING vec2 vertexSlope;
VARYING float vertexLostSlopeDeviation;
VARYING float vertexSlopeVariance;
VARYING vec2 vertexBroadUv;
VARYING vec2 vertexMiddleUv;
VARYING vec2 vertexFineUv;
// See FoamAmounts in whitecaps.glsl: the level and its deviation, and then the covers of crests and of trails.
VARYING vec4 vertexFoam;
#endif

#ifdef PER_PIXEL_LIGHT
centroid VARYING float vertexCloudTransmittance;
centroid VARYING float vertexOcclusion;
#else
VARYING float vertexHullGap;
VARYING vec4 vertexFog;
// See Lighting in lighting.glsl.
VARYING vec3 vertexUpwelling;
VARYING vec3 vertexSubsurface;
VARYING vec3 vertexFoamRadiance;
VARYING vec3 vertexPeakGlint;
VARYING vec2 vertexGlintSlope;
#endif
