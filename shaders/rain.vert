#include "lib/atmosphere.glsl"
#include "lib/quad.glsl"
#include "lib/random.glsl"
#include "lib/stroke.glsl"

const int SPEEDS = 6;

uniform uint seed;
// For each class of drop: how far it has gone through its box, along the wind and downward, in boxes.
uniform vec2 travelled[SPEEDS];
uniform float boxSizes[SPEEDS];
uniform vec2 velocity;
uniform float gustAngle;

out vec4 strokeColor;
out float across;
out float coverage;

// The time for which the eye holds a drop, which makes it a streak.
const float SHUTTER = 0.045;

void main() {
    int kind = quadIndex() % SPEEDS;
    vec4 random = random4(uint(quadIndex()), seed);
    float box = boxSizes[kind];

    // Drops are fixed in the world and wrap round a box before the eye, so few are wasted behind it.
    vec3 centre = scene.eye + normalize(scene.forward) * (0.5 * box);
    vec3 inBox = fract(random.xyz + vec3(travelled[kind].x, -travelled[kind].y, 0.0)
                       - vec3(toWind(centre.xz), centre.y).xzy / box) - 0.5;
    vec3 point = centre + vec3(fromWind(inBox.xz), inBox.y).xzy * box;

    float gust = sin(dot(toWind(point.xz), vec2(0.16, 0.07)) + 0.1 * point.y - gustAngle);
    vec3 fall = vec3(fromWind(vec2(velocity.x * (1.0 + 0.18 * gust), (random.w - 0.5) * 1.5)), -velocity.y).xzy;
    vec2 corner = quadCorner();
    point += fall * (corner.x * SHUTTER * (0.25 + 0.4 * random.w) * (0.6 + box / 30.0));

    float range = distance(point, scene.eye);
    vec3 inside = smoothstep(0.5, 0.4, abs(inBox));
    float presence = inside.x * inside.y * inside.z * smoothstep(0.8, 3.0, range) * (0.7 + 0.45 * gust);
    vec3 light = dropletLight(point) + 4.0 * lanternAt(point);
    // Bright at the head, and gone at the tail.
    strokeColor = vec4(light * presence * (0.3 + 0.3 * corner.x) * exp(-range * scene.fogDensity), 0.0);
    across = corner.y;
    gl_Position = project(strokeCorner(point, fall, corner.y, 0.0016 + 0.00022 * range, coverage));
}
