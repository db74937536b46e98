// Where the water meets the hull: the distance between them, and the foam along the waterline. Only the patches near
// the ship are drawn with WITH_SHIP, so the rest of the sea does not pay for this. sea_sample.glsl calls it.
#include "lib/scene.glsl"
#include "lib/hull.glsl"

struct HullContact {
    // The distance from the hull in metres, which is negative inside it.
    float gap;
    // The fraction of the water that the waterline's foam covers.
    float foam;
};

#ifdef WITH_SHIP

// An approximate signed distance from the hull's side, for a point in the ship's space. Above the rail and below the
// keel, the outline at that edge goes on vertically.
float signedDistanceToHull(vec3 inShip) {
    vec3 inHull = inShip * scene.toHullSpace;
    float y = clamp(inHull.y, KEEL, hullRail(inHull.x));
    float beyondEnds = max(inHull.x - hullStem(y), hullStern(y) - inHull.x) * scene.hullScale.x;
    float beyondSide = (abs(inHull.z) - hullHalfWidth(inHull.x, y)) * scene.hullScale.z;
    return max(beyondSide, beyondEnds);
}

// How far the foam reaches from the hull, in metres. Wind and speed widen it, and most at the bow. Tuned by eye.
float waterlineFoamWidth(vec3 inShip) {
    const float CALM_WIDTH = 0.25;
    const float WIND_WIDTH = 1.8;
    const float SPEED_WIDTH = 1.5;
    const float BOW_WAVE_WIDTH = 1.7;
    // Along the hull's x.
    const float BOW_WAVE_STARTS = 2.0;
    const float BOW_WAVE_PEAKS = 11.0;
    float bowWave = ramp(BOW_WAVE_STARTS, BOW_WAVE_PEAKS, inShip.x * scene.toHullSpace.x);
    return CALM_WIDTH + WIND_WIDTH * scene.ripples + scene.shipSpeedFactor * (SPEED_WIDTH + BOW_WAVE_WIDTH * bowWave);
}

// The cover of the foam along the waterline. Tuned by eye.
float waterlineFoam(vec3 inShip, float gap) {
    // The foam is thickest just inside the hull. This is a fraction of its width.
    const float PEAK_GAP = -0.1;
    const float CALM_COVER = 0.2;
    const float MAX_COVER = 1.5;
    float nearness = ramp(1.0, PEAK_GAP, gap / waterlineFoamWidth(inShip));
    // There is none where the keel is clear of the water.
    float immersion = saturate(inShip.y - KEEL * scene.hullScale.y);
    return nearness * immersion * min(CALM_COVER + scene.shipSpeedFactor + scene.ripples, MAX_COVER);
}

HullContact hullContactAt(vec3 position) {
    vec3 inShip = (scene.worldToShip * vec4(position, 1.0)).xyz;
    float gap = signedDistanceToHull(inShip);
    return HullContact(gap, waterlineFoam(inShip, gap));
}

#else

HullContact hullContactAt(vec3 position) {
    return HullContact(0.0, 0.0);
}

#endif
