// The foam and the dark shapes that things leave on the water: the wake of wake.glsl, the shade under the hull, and
// decals for splashes and creatures (see FoamDecals in C++). All are analytic shapes that are tuned by eye, so they
// need no texture and no history. sea_sample.glsl passes the foam to whitecaps.glsl, and the occlusion to
// lighting.glsl.
#include "lib/scene.glsl"
#include "lib/hull.glsl"
#include "sea/wake.glsl"

// The number of decals.
uniform int decalCount;
// Each decal is a capsule on the water, from its head at xy to its fainter tail at zw.
uniform vec4 decalEnds[48];
// Its radius in metres, its foam and its occlusion.
uniform vec3 decalStyles[48];

struct Disturbance {
    // The fraction of the water that foam covers.
    float foam;
    // The fraction of the light that a body on or under the water blocks.
    float occlusion;
};

// Ambient occlusion by the hull, as a soft ellipse.
float hullOcclusion(vec2 inHull) {
    const vec2 SEMI_AXES = vec2(-STERN - 0.5, HALF_BEAM + 0.2);
    const float MAX_OCCLUSION = 0.55;
    // In multiples of the ellipse.
    const float INNER_RADIUS = 0.7;
    const float OUTER_RADIUS = 1.9;
    return MAX_OCCLUSION * scene.shipShown * ramp(OUTER_RADIUS, INNER_RADIUS, length(inHull / SEMI_AXES));
}

Disturbance decalAt(vec2 point, int index) {
    const float FADE_AT_TAIL = 0.8;
    // A round decal has its tail at its head, which must not divide by zero.
    const float MIN_LENGTH_SQUARED = 1e-3;
    vec4 ends = decalEnds[index];
    vec3 style = decalStyles[index];
    float radius = style.x;

    vec2 axis = ends.zw - ends.xy;
    vec2 fromHead = point - ends.xy;
    float along = saturate(dot(fromHead, axis) / (dot(axis, axis) + MIN_LENGTH_SQUARED));
    vec2 fromAxis = fromHead - axis * along;

    float tailFade = 1.0 - FADE_AT_TAIL * along;
    float edgeFade = square(saturate(1.0 - dot(fromAxis, fromAxis) / square(radius)));
    return Disturbance(style.y * tailFade * edgeFade, style.z * tailFade * edgeFade);
}

// `point` is an x and a z in the world, where the ship stays at the origin and heads along x.
Disturbance disturbanceAt(vec2 point) {
    vec2 inHull = (point - vec2(scene.hullShift, 0.0)) * scene.toHullSpace.xz;
    Disturbance strongest = Disturbance(wakeFoam(inHull), hullOcclusion(inHull));
    for (int i = 0; i < decalCount; ++i) {
        Disturbance decal = decalAt(point, i);
        strongest.foam = max(strongest.foam, decal.foam);
        strongest.occlusion = max(strongest.occlusion, decal.occlusion);
    }
    return strongest;
}
