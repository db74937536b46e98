// What the ship leaves behind it: foam, and waves of its own. Like the ripples, those waves only shade the water, and
// never change its height. The ship stays at the origin, so the pattern is steady. The amounts are tuned by eye.
#include "lib/hull.glsl"
#include "lib/scene.glsl"
#include "sea/water.glsl"

// Gravity over the square of the ship's speed: the wavenumber of a wave that keeps up with the ship.
uniform float wakeWavenumber;

const float BOW_AT_WATERLINE = BOW - 1.0;

// The half width of each part of the wake grows by this many metres for each metre behind the bow.
const float WAKE_WIDENING = 0.08;

// Fades the wake with distance. Half of its strength is left at `halfDistance` behind the bow.
float fadeWithDistance(float strength, float behindBow, float halfDistance) {
    return strength / (1.0 + square(behindBow / halfDistance));
}

// The turbulent wake: the band of churned water straight behind the stern. Lengths are in metres.
float turbulentWake(float behindBow, float offCentre) {
    const float STARTS = 14.0;
    const float PEAKS = 23.0;
    const float HALF_WIDTH = 4.5;
    const float HALF_FADED = 60.0;
    float along = ramp(STARTS, PEAKS, behindBow);
    float across = ramp(HALF_WIDTH + WAKE_WIDENING * behindBow, 0.0, offCentre);
    return fadeWithDistance(along * across, behindBow, HALF_FADED);
}

// The two arms of the V that spreads from the bow, like those of a Kelvin wake. Lengths are in metres.
float bowWaveArms(float behindBow, float offCentre) {
    const float PEAKS = 3.0;
    const float HALF_WIDTH = 2.0;
    const float HALF_FADED = 20.0;
    const float OFFSET_AT_BOW = 2.8;
    const float TAN_HALF_ANGLE = 0.3;
    float offArm = abs(offCentre - OFFSET_AT_BOW - TAN_HALF_ANGLE * behindBow);
    float along = ramp(0.0, PEAKS, behindBow);
    float across = ramp(HALF_WIDTH + WAKE_WIDENING * behindBow, 0.0, offArm);
    return fadeWithDistance(along * across, behindBow, HALF_FADED);
}

// `inHull` is an x and a z in the space of lib/hull.glsl.
float wakeFoam(vec2 inHull) {
    const float TURBULENT_COVER = 0.95;
    const float ARM_COVER = 0.9;
    float behindBow = max(BOW_AT_WATERLINE - inHull.x, 0.0);
    float offCentre = abs(inHull.y);
    float turbulent = TURBULENT_COVER * turbulentWake(behindBow, offCentre);
    float arms = ARM_COVER * bowWaveArms(behindBow, offCentre);
    return scene.shipSpeedFactor * max(turbulent, arms);
}

// One family of the wake's waves, at a point that is x metres behind the bow and y to its side. `tanHeading` is the
// tangent of the angle between the ship's course and the course of these waves. It gives the slope along those two
// axes in xy, and the compression in z, for a steepness of 1.
vec3 wakeWave(vec2 point, float tanHeading, float spacing) {
    float secant = sqrt(1.0 + square(tanHeading));
    vec2 heading = vec2(1.0, -tanHeading) / secant;
    float wavenumber = wakeWavenumber * square(secant);
    float phase = wavenumber * dot(heading, point);
    return vec3(-heading * sin(phase), cos(phase)) * max(lowPassFraction(wavenumber, spacing), 0.0);
}

// Adds Kelvin's pattern of ship waves, by the method of stationary phase (Newman, "Marine Hydrodynamics", section
// 6.10). Within a wedge of 19.5 degrees to each side, two families meet at each point: transverse and diverging waves.
WaterPoint withWakeWaves(WaterPoint water, float spacing) {
    const float TAN_WEDGE = 0.3535;
    const float MIN_TAN = 0.02;
    // The wedge starts ahead of the bow, so that it clears the hull.
    const float APEX_AHEAD = 7.0;
    const float EDGE_WIDTH = 0.14;
    const float DIVERGING_STEEPNESS = 0.42;
    const float TRANSVERSE_STEEPNESS = 0.12;
    // In metres of the built-in hull.
    const float HALF_ENERGY_DISTANCE = 25.0;
    const float FADED_DISTANCE = 260.0;

    vec2 position = water.position.xz;
    float behindBow = BOW_AT_WATERLINE - (position.x - scene.hullShift) * scene.toHullSpace.x;
    vec2 point = vec2(max(behindBow + APEX_AHEAD, 1.0) * scene.hullScale.x, abs(position.y));
    float tanBearing = point.y / point.x;
    float inWedge = clamp(tanBearing, MIN_TAN, TAN_WEDGE);
    float root = sqrt(1.0 - 8.0 * square(inWedge));
    vec3 diverging = wakeWave(point, (1.0 + root) / (4.0 * inWedge), spacing) * square(inWedge / TAN_WEDGE);
    vec3 transverse = wakeWave(point, (1.0 - root) / (4.0 * inWedge), spacing);

    float strength = scene.shipSpeedFactor * square(ramp(TAN_WEDGE + EDGE_WIDTH, TAN_WEDGE, tanBearing))
                     * ramp(-2.0, 3.0, behindBow) * ramp(FADED_DISTANCE, 0.0, behindBow)
                     * inversesqrt(1.0 + max(behindBow, 0.0) / HALF_ENERGY_DISTANCE);
    vec3 waves = strength * (DIVERGING_STEEPNESS * diverging + TRANSVERSE_STEEPNESS * transverse);
    water.slope += waves.xy * vec2(-1.0, sign(position.y));
    water.compression += waves.z;
    return water;
}
