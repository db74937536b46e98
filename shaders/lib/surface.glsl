#include "lib/scene.glsl"

// The GGX highlight of one light, with the parts that matter for wet things: the lobe, and Fresnel's rise.
float highlight(vec3 normal, vec3 toEye, vec3 toLight, float alphaSquared) {
    vec3 halfway = toEye + toLight;
    float halfwaySquared = dot(halfway, halfway) + 1e-4;
    float cosineSquared = square(dot(normal, halfway)) / halfwaySquared;
    float distribution = alphaSquared / square(1.0 + 1e-6 + cosineSquared * (alphaSquared - 1.0));
    float grazing = square(square(1.0 - 0.25 * halfwaySquared));
    return distribution * (0.025 + 0.6 * square(square(grazing))) * saturate(4.0 * dot(normal, toLight)) * 0.25;
}
