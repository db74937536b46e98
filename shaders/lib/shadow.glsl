// Shadow mapping for the ship's shadow, which falls on the sea and on the objects. The map is the ship's depth as the
// sun sees it. Cloud shadows are in sky/volume.glsl.
#include "lib/scene.glsl"

uniform sampler2DShadow shadowMap;
// The size of a texel, as a fraction of the map's side.
uniform float shadowTexel;

// The uv and the depth of a position in world space.
vec3 shadowCoordinates(vec3 position) {
    return (scene.shadowProjection * vec4(position, 1.0)).xyz * 0.5 + 0.5;
}

// Normal-offset shadow bias. The point moves off the surface on the side of the sun, by a few texels of the shadow map,
// or the surface would shadow itself (shadow acne). Tuned by eye.
vec3 withShadowBias(vec3 position, vec3 normal) {
    const float MIN_OFFSET_IN_RADII = 0.00316;
    const float OFFSET_IN_TEXELS = 1.84;
    const float SUNWARD_WEIGHT = 2.2;
    float offset = scene.shipRadius * (MIN_OFFSET_IN_RADII + 2.0 * OFFSET_IN_TEXELS * shadowTexel);
    vec3 litSideNormal = normal * sign(dot(normal, scene.sunDirection));
    return position + offset * (litSideNormal + SUNWARD_WEIGHT * scene.sunDirection);
}

// 1 in the sun, and 0 in the ship's shadow. The edges of the map are empty, so all that is outside it is lit.
float shadowVisibility(vec3 coordinates) {
    // The shadow falls far beyond the map's far plane. Without this limit, empty texels would cast one there too.
    const float MAX_DEPTH = 0.999;
    return textureLod(shadowMap, vec3(coordinates.xy, min(coordinates.z, MAX_DEPTH)), 0.0);
}

// The same with a soft edge, by percentage-closer filtering (PCF) with four samples on a rotated grid. `radius` is a
// fraction of the map's side.
float shadowVisibilityPcf(vec3 coordinates, float radius) {
    // The cosine and the sine of about 22.5°.
    const vec3 GRID_AXIS = vec3(0.92, 0.38, 0.0);
    vec3 along = GRID_AXIS * max(radius, shadowTexel);
    vec3 across = vec3(-along.y, along.x, 0.0);
    return 0.25 * (shadowVisibility(coordinates + along) + shadowVisibility(coordinates - along)
                   + shadowVisibility(coordinates + across) + shadowVisibility(coordinates - across));
}
