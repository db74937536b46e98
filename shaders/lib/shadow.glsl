#include "lib/scene.glsl"

uniform sampler2DShadow shadowMap;
uniform float shadowTexel;

vec3 shadowCoordinates(vec3 position) { return (scene.shadowProjection * vec4(position, 1.0)).xyz * 0.5 + 0.5; }

// 1 in the sun, 0 in the ship's shadow. That falls far beyond the box that holds her, whose edges are empty.
float sunlit(vec3 coordinates) { return textureLod(shadowMap, vec3(coordinates.xy, min(coordinates.z, 0.999)), 0.0); }

// The same, blurred over `radius` of the map's side.
float softlySunlit(vec3 coordinates, float radius) {
    vec3 step = vec3(0.92, 0.38, 0.0) * max(radius, shadowTexel);
    vec3 across = vec3(-step.y, step.x, 0.0);
    return 0.25 * (sunlit(coordinates + step) + sunlit(coordinates - step)
                   + sunlit(coordinates + across) + sunlit(coordinates - across));
}
