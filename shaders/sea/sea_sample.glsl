// Gathers everything that changes smoothly over the sea: the surface, the light on it, and the amount of foam.
// sea.frag adds the fine detail. A sample is taken for each pixel with PER_PIXEL_SHADING, and otherwise for each
// vertex. In that case every member of these structs is a varying, which is expensive on llvmpipe, so add few.
#include "sea/foam_decals.glsl"
#include "sea/lighting.glsl"
#include "sea/near_ship.glsl"
#include "sea/surface.glsl"
#include "sea/whitecaps.glsl"

struct SeaSample {
    Surface surface;
    Lighting lighting;
    FoamAmounts foam;
};

#ifdef SKIRT

// The skirt is all foam. The cover is more than 1, so that the foam's pattern opens no holes in it.
float churnOf(Disturbance disturbance, HullContact hull) {
    const float SKIRT_COVER = 1.1;
    return SKIRT_COVER;
}

#else

// The cover of the foam that the ship and the creatures stir up.
float churnOf(Disturbance disturbance, HullContact hull) {
    return max(disturbance.foam, hull.foam);
}

#endif

// `spacing` is the distance between samples, in metres.
SeaSample sampleSea(vec2 restPoint, WaterPoint water, float spacing) {
    Disturbance disturbance = disturbanceAt(water.position.xz);
    HullContact hull = hullContactAt(water.position);

    SeaSample sea;
    sea.surface = surfaceAt(restPoint, water, hull.gap);
    sea.lighting = lightingAt(water, sea.surface, disturbance.occlusion, spacing);
    sea.foam = foamAt(water, churnOf(disturbance, hull));
    return sea;
}
