// Gathers everything that changes smoothly over the sea: the surface, the light on it, and the amount of foam.
// sea.frag adds the fine detail. The quality decides which parts are evaluated for each vertex, and which for each
// pixel.
#include "sea/foam_decals.glsl"
#include "sea/lighting.glsl"
#include "sea/near_ship.glsl"
#include "sea/surface.glsl"
#include "sea/whitecaps.glsl"

// What changes so slowly that every quality evaluates it for each vertex.
struct Surroundings {
    // The fraction of the sunlight that passes the clouds.
    float cloudTransmittance;
    // See Disturbance.
    float churn;
    float occlusion;
};

struct SeaSample {
    Surface surface;
    Lighting lighting;
    FoamAmounts foam;
    // The distance from the hull in metres, which is negative inside it.
    float hullGap;
    // The fog's light in rgb, and its opacity in alpha.
    vec4 fog;
};

Surroundings surroundingsAt(vec3 position) {
    Disturbance disturbance = disturbanceAt(position.xz);
#ifdef SKIRT
    // The skirt is all foam. The cover is more than 1, so that the foam's pattern opens no holes in it.
    const float SKIRT_COVER = 1.4;
    disturbance.foam = SKIRT_COVER;
#endif
    return Surroundings(cloudShadow(position), disturbance.foam, disturbance.occlusion);
}

// `spacing` is the distance between samples, in metres.
SeaSample sampleSea(vec2 restPoint, WaterPoint water, Surroundings around, float spacing) {
    HullContact hull = hullContactAt(water.position);

    SeaSample sea;
    sea.surface = surfaceAt(restPoint, water);
    sea.lighting = lightingAt(water, sea.surface, around.cloudTransmittance, around.occlusion, spacing);
    sea.foam = foamAt(water, max(around.churn, hull.foam), breakingZoneAt(restPoint, spacing));
    sea.hullGap = hull.gap;
    sea.fog = fogOverSea(water.position);
    return sea;
}
