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

#ifdef MODEL_HULL

// See HullShape in C++. The box is the x and y of the table's lowest corner, and one over its size.
uniform sampler2D hullOffsets;
uniform vec4 hullOffsetsBox;

// An approximate signed distance from the hull's side, for a point in the ship's space.
float signedDistanceToHull(vec3 inShip) {
    vec2 uv = (inShip.xy - hullOffsetsBox.xy) * hullOffsetsBox.zw;
    vec4 offsets = textureLod(hullOffsets, uv, 0.0);
    float beyondEnds = offsets.w + max(abs(uv.x - 0.5) - 0.5, 0.0) / hullOffsetsBox.z;
    float beyondSides = max(offsets.x - inShip.z, inShip.z - offsets.y);
    float inTunnel = offsets.z - abs(inShip.z);
    return max(max(beyondSides, inTunnel), max(beyondEnds, scene.hullKeel - inShip.y));
}

// The water reaches a little way into the hull, so that no gap shows between them. The side of an open boat is thin,
// so this is measured at each pixel.
bool isInsideHull(vec3 position, float interpolatedGap) {
    const float OVERLAP_IN_RADII = 0.0015;
    return signedDistanceToHull((scene.worldToShip * vec4(position, 1.0)).xyz) < -OVERLAP_IN_RADII * scene.shipRadius;
}

#else

// Above the rail and below the keel, the outline at that edge goes on vertically.
float signedDistanceToHull(vec3 inShip) {
    float y = clamp(inShip.y, KEEL, hullRail(inShip.x));
    float beyondEnds = max(inShip.x - hullStem(y), hullStern(y) - inShip.x);
    return max(abs(inShip.z) - hullHalfWidth(inShip.x, y), beyondEnds);
}

bool isInsideHull(vec3 position, float interpolatedGap) {
    const float OVERLAP = 0.1;  // metres
    return interpolatedGap < -OVERLAP;
}

#endif

// How far the foam reaches from the hull, in metres. Wind and speed widen it, and most at the bow. Tuned by eye.
float waterlineFoamWidth(vec3 inShip) {
    const float CALM_WIDTH = 0.7;
    const float WIND_WIDTH = 1.8;
    const float SPEED_WIDTH = 1.5;
    const float BOW_WAVE_WIDTH = 1.7;
    // Along the hull's x.
    const float BOW_WAVE_STARTS = 2.0;
    const float BOW_WAVE_PEAKS = 11.0;
    // The foam spreads out as it is left behind.
    const float SPREAD_AT_STERN = 1.2;
    float along = inShip.x * scene.toHullSpace.x;
    float bowWave = ramp(BOW_WAVE_STARTS, BOW_WAVE_PEAKS, along);
    return CALM_WIDTH + WIND_WIDTH * scene.ripples + SPREAD_AT_STERN * ramp(BOW, STERN, along)
         + scene.shipSpeedFactor * (SPEED_WIDTH + BOW_WAVE_WIDTH * bowWave);
}

// The cover of the foam along the waterline. Tuned by eye.
float waterlineFoam(vec3 inShip, float gap) {
    // The foam is thickest just inside the hull. This is a fraction of its width.
    const float PEAK_GAP = -0.1;
    const float CALM_COVER = 0.55;
    const float MAX_COVER = 1.5;
    float nearness = ramp(1.0, PEAK_GAP, gap / (scene.hullFoamScale * waterlineFoamWidth(inShip)));
    // There is none where the keel is clear of the water.
    float immersion = saturate((inShip.y - scene.hullKeel) / scene.hullFoamScale);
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
