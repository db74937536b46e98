// Shades the sea, for both sea.vert and skirt.vert. Start reading at main, which lists the steps.
//
// Its macros are:
//     PER_PIXEL_WAVES     adds the short waves, and evaluates the surface and the foam, for each pixel
//     PER_PIXEL_LIGHT     does the same with the light and the waterline; it needs PER_PIXEL_WAVES
//     FINE_RIPPLES        reads more layers of ripples
//     WITH_SHIP           for patches that may touch the ship or reflect it
//     MODEL_HULL          with that, for a ship that is a model
//     SKIRT               for the wall of foam above the ship's rail
#include "lib/output.glsl"
#include "sea/micro_surface.glsl"
#include "sea/sea_sample.glsl"
#include "sea/shade_foam.glsl"
#include "sea/shade_water.glsl"
#include "sea/short_waves.glsl"
#define VARYING in
#include "sea/varyings.glsl"

out vec4 color;

#ifdef PER_PIXEL_WAVES

float pixelSpacing() {
    return PIXELS_PER_SAMPLE * sqrt(length(dFdx(vertexRestPoint)) * length(dFdy(vertexRestPoint)));
}

WaterPoint waterAtPixel() {
    mat2 jacobian = mat2(carriedJacobian.xy, carriedJacobian.zw);
    WaveSum carried = WaveSum(carriedHeight, carriedGradient, jacobian, carriedPastHeights, carriedCompressions);
    WaterPoint water = withShortWaves(carried, vertexRestPoint, position, carriedSpacing, pixelSpacing());
    return withWakeWaves(water, pixelSpacing());
}

#endif

#ifdef PER_PIXEL_LIGHT

SeaSample seaAtPixel() {
    Surroundings around = Surroundings(vertexCloudTransmittance, vertexChurn, vertexOcclusion);
    return sampleSea(vertexRestPoint, waterAtPixel(), around, pixelSpacing());
}

#else

SeaSample seaAtPixel() {
#ifdef PER_PIXEL_WAVES
    WaterPoint water = waterAtPixel();
    Surface surface = surfaceAt(vertexRestPoint, water);
    FoamAmounts foam = foamAt(water, vertexChurn, breakingZoneAt(vertexRestPoint, pixelSpacing()));
#else
    Surface surface = Surface(vertexToEye, vertexLog2Footprint, vertexSlope, vertexLostSlopeDeviation,
                              vertexSlopeVariance, vertexBroadUv, vertexMiddleUv, vertexFineUv);
    FoamAmounts foam =
        FoamAmounts(vertexFoam.x, vertexFoam.y, vertexFoam.z, vertexFoam.w, foamStreakCover(), vertexChurn);
#endif
    Lighting lighting =
        Lighting(vertexUpwelling, vertexSubsurface, vertexFoamRadiance, vertexPeakGlint, vertexGlintSlope);
    return SeaSample(surface, lighting, foam, vertexHullGap, vertexFog);
}

#endif

#ifdef WITH_SHIP

void discardInsideHull(float hullGap) {
    if (isInsideHull(position, hullGap)) discard;
}

#else

void discardInsideHull(float hullGap) {}

#endif

// This is not a mix, because the opacity may exceed 1. A mix would then subtract the water's green and leave red.
vec3 foamOverWater(vec3 foam, WaterRadiance water, float opacity) {
    return (water.transmitted + water.reflected + water.glint) * max(1.0 - opacity, 0.0) + foam * opacity;
}

// Tells the post-process where an edge may need antialiasing. That is only on the silhouette of a crest, where the
// view grazes the water. The mask is 1 below a cosine of 0.02, and 0 above 0.06.
float silhouetteMask(Surface surface) {
    const float OFFSET = 1.5;
    const float FALLOFF = 25.0;
    return saturate(OFFSET - FALLOFF * approximateCosView(surface.toEye, surface.slope));
}

void main() {
    SeaSample sea = seaAtPixel();
    MicroSurface micro = microSurfaceAt(sea.surface);
    FoamLayers cover = foamCoverAt(sea.foam, micro);

    WaterRadiance water = shadeWater(position, sea, micro.slope, cover.total);
    vec3 foam = shadeFoam(sea.lighting, micro, water, sea.foam.churn);
    vec3 radiance = foamOverWater(foam, water, foamOpacityAt(cover, micro));
    vec3 fogged = mix(radiance, sea.fog.rgb, sea.fog.a);
    color = vec4(storable(fogged), silhouetteMask(sea.surface));

    // This comes last, because the derivatives that choose a mipmap are undefined beside a discarded pixel.
    discardInsideHull(sea.hullGap);
}
