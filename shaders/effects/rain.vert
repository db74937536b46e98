// Each drop is one thin triangle: wide at its head, and a point at the tail of its streak.
#include "lib/atmosphere.glsl"
#include "lib/random.glsl"
#include "lib/stroke.glsl"

const int KINDS = 6;
// Drops beyond this many all fall far off, where they thicken the rain without filling the lens.
const int NEAR_DROPS = 1800;
// The time for which the eye holds a drop, which makes it a streak.
const float SHUTTER = 0.05;

uniform uint seed;
// For each kind of drop: how far it has gone through its box along the wind, downward and across, and the box's size.
uniform vec4 kinds[KINDS];
uniform vec3 velocity;
uniform float gustAngle;
// The gust at the ship, from -1 to 1.
uniform float squall;
// The part of the view that this draw fills: its middle, and the inward normals of its four sides.
uniform vec3 sectorAxis;
uniform mat4 sectorSides;

centroid out vec3 light;
centroid out vec2 place;

void main() {
    int drop = gl_VertexID / 3;
    vec4 kind = kinds[drop < NEAR_DROPS ? drop % KINDS : KINDS - 1 - drop % 2];
    vec4 random = random4(uint(drop), seed);
    float box = kind.w;

    // Drops are fixed in the world and repeat after each box. Of each, this draws the copy that is before the eye.
    vec3 centre = scene.eye + sectorAxis * (0.72 * box);
    vec3 inBox = fract(random.xyz + vec3(kind.x, -kind.y, kind.z) - toWind(centre) / box) - 0.5;
    vec3 point = centre + vec3(fromWind(inBox.xz), inBox.y).xzy * box;
    bool isInSector = all(greaterThanEqual(vec4(point - scene.eye, 0.0) * sectorSides, vec4(0.0)));

    float gust = 0.8 * squall + 0.7 * sin(dot(toWind(point.xz), vec2(0.16, 0.07)) + 0.1 * point.y - gustAngle);
    vec3 fall = vec3(velocity.xz * (1.0 + 0.18 * gust) + fromWind(vec2(0.0, (random.w - 0.5) * 1.5)), velocity.y).xzy;
    float across = float(gl_VertexID % 3 - 1);
    place = vec2(across, abs(across));
    point += fall * ((abs(across) - 0.5) * SHUTTER * (0.5 + 0.8 * random.w) * (0.5 + box / 40.0) * min(0.3 + 1.9 * scene.tanHalfFov, 1.0));

    float range = distance(point, scene.eye);
    float presence = ramp(0.22, 0.3, range / box) * ramp(1.2, 1.08, range / box) * ramp(0.3, 1.2, range * scene.tanHalfFov) * min(0.4 + 0.12 * range * scene.tanHalfFov + 1.2 * scene.tanHalfFov, 1.0) * max(0.7 + 0.45 * gust, 0.05)
                   * (0.35 + square(fract(17.0 * random.w)));
    float coverage;
    gl_Position = project(strokeCorner(point, fall, 1.4 * across, 0.001 + 0.0005 * scene.tanHalfFov * range, coverage));
    if (!isInSector || presence == 0.0) gl_Position = vec4(0.0, 0.0, 2.0, 1.0);
    light = (dropletLight(point) + 0.4 * lanternAt(point))
          * (0.65 * coverage * presence * exp(-range * scene.fogDensity));
}
