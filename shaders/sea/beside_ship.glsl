// What only the water near the ship needs.
#include "lib/scene.glsl"
#include "lib/hull.glsl"

// The distance from her planking, which is negative inside her.
float hullGap(vec3 aboard) {
    vec3 point = aboard * scene.toHullSpace;
    float y = clamp(point.y, KEEL, hullRail(point.x));
    float beyondEnds = max(point.x - hullStem(y), hullStern(y) - point.x) * scene.hullScale.x;
    return max((abs(point.z) - hullHalfWidth(point.x, y)) * scene.hullScale.z, beyondEnds);
}

// The foam that she throws up along her waterline, unless her keel is clear of the water there.
float waterlineFoam(vec3 aboard, float gap) {
    float reach = 0.25 + 1.3 * scene.ripples + scene.shipWay * (1.5 + 1.7 * ramp(2.0, 11.0, aboard.x * scene.toHullSpace.x));
    return ramp(1.0, -0.1, gap / reach) * saturate(aboard.y - KEEL * scene.hullScale.y) * min(0.2 + scene.shipWay + scene.ripples, 1.2);
}
