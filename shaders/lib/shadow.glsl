#include "lib/scene.glsl"

uniform sampler2DShadow shadowMap;

vec3 shadowCoordinates(vec3 position) {
    vec3 place = (scene.shadowProjection * vec4(position, 1.0)).xyz * 0.5 + 0.5;
    // Her shadow falls far beyond the box that holds her.
    return vec3(place.xy, min(place.z, 0.999));
}

// 1 in the sun, 0 in the ship's shadow.
float sunlit(vec3 coordinates) { return textureLod(shadowMap, coordinates, 0.0); }
