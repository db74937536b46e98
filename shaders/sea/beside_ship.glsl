// What only the water near the ship needs.
#include "lib/scene.glsl"
#include "lib/hull.glsl"

// The distance from her planking, which is negative inside her.
float hullGap(vec3 aboard) {
    float y = clamp(aboard.y, KEEL, hullRail(aboard.x));
    float beyondEnds = max(aboard.x - hullStem(y), hullStern(y) - aboard.x);
    return max(abs(aboard.z) - hullHalfWidth(aboard.x, y), beyondEnds);
}

// The foam that she throws up along her waterline, unless her keel is clear of the water there.
float waterlineFoam(vec3 aboard, float gap) {
    float reach = 0.25 + 1.3 * scene.ripples + scene.shipWay * (1.5 + 1.7 * ramp(2.0, 11.0, aboard.x));
    return ramp(1.0, -0.1, gap / reach) * saturate(aboard.y - KEEL) * min(0.2 + scene.shipWay + scene.ripples, 1.2);
}
