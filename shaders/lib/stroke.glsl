#include "lib/scene.glsl"

// A corner of a quad along a line that faces the eye. A line thinner than a pixel is drawn wider and fainter, so it
// neither crawls nor changes weight with the size of the picture. `coverage` is the factor for its opacity.
vec3 strokeCorner(vec3 point, vec3 direction, float side, float radius, out float coverage) {
    vec3 toEye = towardEye(point);
    float halfWidth = radius + 0.9 * scene.pixelAngle * length(toEye);
    coverage = radius / halfWidth;
    return point + normalize(cross(direction, toEye) + 1e-9) * (side * halfWidth);
}
