// Shades the sea, for both sea.vert and skirt.vert. Start reading at main, which lists the steps.
//
// Its macros are:
//     PER_PIXEL_SHADING   evaluates the waves and the light for each pixel, instead of for each vertex
//     WITH_SHIP           for patches that may touch the ship or reflect it
//     SKIRT               for the wall of foam above the ship's rail
#include "lib/output.glsl"
#include "sea/micro_surface.glsl"
#include "sea/sea_sample.glsl"
#include "sea/shade_foam.glsl"
#include "sea/shade_water.glsl"

// In the world.
in vec3 position;

out vec4 color;

#ifdef PER_PIXEL_SHADING

in vec2 interpolatedRestPoint;

SeaSample seaAtPixel() {
    // The waves are filtered for more than one pixel, so that each has faded well before it could shimmer.
    const float PIXELS_PER_SAMPLE = 2.0;
    vec2 restPoint = interpolatedRestPoint;
    float spacing = PIXELS_PER_SAMPLE * sqrt(length(dFdx(restPoint)) * length(dFdy(restPoint)));
    return sampleSea(restPoint, displaceWater(restPoint, spacing), spacing);
}

#else

in Surface interpolatedSurface;
in Lighting interpolatedLighting;
in FoamAmounts interpolatedFoam;

SeaSample seaAtPixel() {
    return SeaSample(interpolatedSurface, interpolatedLighting, interpolatedFoam);
}

#endif

#ifdef WITH_SHIP

void discardInsideHull(Surface surface) {
    // The water reaches a little way into the hull, so that no gap shows between them.
    const float OVERLAP = 0.1;  // metres
    if (surface.hullGap < -OVERLAP) discard;
}

#else

void discardInsideHull(Surface surface) {}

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
    vec3 foam = shadeFoam(sea.lighting, micro, water);
    vec3 radiance = foamOverWater(foam, water, foamOpacityAt(cover, micro));
    vec3 fogged = mix(radiance, sea.lighting.fog.rgb, sea.lighting.fog.a);
    color = vec4(storable(fogged), silhouetteMask(sea.surface));

    // This comes last, because the derivatives that choose a mipmap are undefined beside a discarded pixel.
    discardInsideHull(sea.surface);
}
